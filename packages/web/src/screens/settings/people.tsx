import { LIMITS } from "@waybread/core";
import { type ReactNode, useState } from "react";
import { nameIn, type Role, useCampaign, useRead } from "../../shared/campaign/open-campaign.ts";
import { CharacterPicker } from "../../shared/forms/character-picker.tsx";
import { Copyable } from "../../shared/parts/copyable.tsx";
import { Dialog } from "../../shared/parts/dialog.tsx";
import { useAsk } from "../../shared/parts/dialog-stack.tsx";
import { Form } from "../../shared/parts/form.tsx";
import { Select, TextInput } from "../../shared/parts/inputs.tsx";
import { Loaded } from "../../shared/parts/states.tsx";
import { label, listed } from "../../shared/parts/wording.ts";
import { refresh } from "../../shared/server/cache.ts";
import { campaignPath, request } from "../../shared/server/request.ts";

interface Invite {
  readonly id: string;
  readonly name: string;
  readonly role: Role;
  readonly characters?: readonly string[];
}

const ROLES: Record<Role, string> = {
  player: "Reads all but secrets. Eats, drinks and writes notes for their own characters.",
  gm: "Does everything that you do in this campaign, and sees its secrets.",
  viewer: "Reads all but secrets, and changes nothing.",
};

function LinkDialog({ name, url }: { name: string; url: string }): ReactNode {
  const onlyHere = ["localhost", "127.0.0.1", "[::1]"].includes(new URL(url, location.href).hostname);
  return (
    <Dialog
      title={`${name}'s link`}
      description="Send it to them alone: whoever has it can get in. It is shown only now."
    >
      <Copyable title="Invite link" text={url} rows={3} />
      {onlyHere && (
        <p className="notice warning">
          This link opens only on this computer. The manual's page on hosting says how to let the table's phones in.
        </p>
      )}
    </Dialog>
  );
}

export function People(): ReactNode {
  const { campaign, everyone } = useCampaign();
  const ask = useAsk();
  const members = useRead<{ invites: Invite[] }>("invites");
  const [name, setName] = useState<string>();
  const [role, setRole] = useState<Role>("player");
  const [characters, setCharacters] = useState<readonly string[]>([]);
  const path = `${campaignPath(campaign.id)}/invites`;

  async function invite(): Promise<void> {
    const body = { name, role, ...(role === "player" && { characters }) };
    const { url } = await request<{ url: string }>(path, { method: "POST", body });
    setName(undefined);
    // Or the next player would be made a GM by an oversight.
    setRole("player");
    setCharacters([]);
    void refresh(campaign.id);
    void ask(() => <LinkDialog name={name ?? ""} url={url} />);
  }
  function remove(member: Invite): void {
    void ask((answer) => (
      <Dialog title={`Remove ${member.name}?`} description="Their link stops working at once. What they entered stays.">
        <Form
          verb="Remove"
          submit={async () => {
            await request(`${path}/${member.id}`, { method: "DELETE" });
            await refresh(campaign.id);
            answer();
          }}
        />
      </Dialog>
    ));
  }
  return (
    <>
      <section className="panel stack">
        <h2>Members</h2>
        <Loaded to={members}>
          {({ invites }) => (
            <ul className="lines">
              {invites.length === 0 && <li className="soft">Only you, so far.</li>}
              {invites.map((member) => (
                <li key={member.id} className="row spread">
                  <p>
                    <strong>{member.name}</strong> <span className="tag">{label(member.role)}</span>{" "}
                    {listed((member.characters ?? []).map((id) => nameIn(everyone, id)))}
                  </p>
                  <button type="button" aria-label={`Remove ${member.name}`} onClick={() => remove(member)}>
                    Remove…
                  </button>
                </li>
              ))}
            </ul>
          )}
        </Loaded>
      </section>
      <section className="panel stack">
        <h2>Invite someone</h2>
        <Form verb="Make their link" submit={invite}>
          <div className="fields roomy">
            <TextInput title="Their name" required maxLength={LIMITS.nameLength} value={name} onChange={setName} />
            <Select
              title="Role"
              help={ROLES[role]}
              options={(Object.keys(ROLES) as Role[]).map((value) => ({ value, title: label(value) }))}
              value={role}
              onChange={(chosen) => setRole(chosen ?? role)}
            />
          </div>
          {role === "player" && (
            <CharacterPicker title="Their characters" offered={everyone} chosen={characters} onChange={setCharacters} />
          )}
        </Form>
      </section>
    </>
  );
}
