import type { ReactNode } from "react";
import { nameIn, useCampaign, useRead } from "../../../campaign/open-campaign.ts";
import { Dialog } from "../../../parts/dialog.tsx";
import { useAsk } from "../../../parts/dialog-stack.tsx";
import { Form } from "../../../parts/form.tsx";
import { Menu } from "../../../parts/menu.tsx";
import { label, listed } from "../../../parts/wording.ts";
import { type Invite, useInvites } from "./invite.ts";
import { LinkDialog } from "./link-dialogs.tsx";
import { PersonForm } from "./person-form.tsx";

export function Member({ member }: { member: Invite }): ReactNode {
  const { everyone } = useCampaign();
  const ask = useAsk();
  const call = useInvites();
  const { id, name, role, characters, needsLink } = member;
  const others = useRead("invites", {}).data?.invites.filter((each) => each.id !== id && each.knownTo?.includes(id));
  const ending = others?.length
    ? ` Once ${name} is not a GM, the links that they could have kept end too: ${listed(others.map((each) => each.name))} will need new ones.`
    : "";

  const change = (): unknown =>
    ask((answer) => (
      <Dialog title={`Change ${name}`} description={`Their link stays the same.${ending}`}>
        <PersonForm
          verb="Save"
          initial={{ name, role, characters: [...characters] }}
          submit={(body) => call("editInvite", { id, body }).then(answer)}
        />
      </Dialog>
    ));
  async function replaceLink(): Promise<void> {
    const made = await ask<{ url: string }>((answer) => (
      <Dialog title={`A new link for ${name}?`} description="Their old link stops working, on all their devices.">
        <Form verb="Make a new link" submit={() => call("replaceLink", { id }).then(answer)} />
      </Dialog>
    ));
    if (made) await ask(() => <LinkDialog name={name} url={made.url} />);
  }
  const remove = (): unknown =>
    ask((answer) => (
      <Dialog
        title={`Remove ${name}?`}
        description={`Their link stops working at once. What they entered stays.${ending}`}
      >
        <Form verb="Remove" submit={() => call("revoke", { id }).then(answer)} />
      </Dialog>
    ));
  return (
    <li className="row spread" style={{ flexWrap: "nowrap" }}>
      <p>
        <strong>{name}</strong> <span className="tag">{label(role)}</span>{" "}
        {needsLink && <span className="tag warning">Needs a new link</span>}{" "}
        {listed(characters.map((each) => nameIn(everyone, each)))}
      </p>
      <Menu
        title={`Change ${name}`}
        items={[
          { title: "Role and characters…", run: change },
          { title: "New link…", run: replaceLink },
          { title: "Remove…", run: remove },
        ]}
      />
    </li>
  );
}
