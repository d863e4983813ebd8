import { listed, words } from "@waybread/core";
import { type ReactNode, useState } from "react";
import { nameIn, useCampaign, useRead } from "../../../campaign/open-campaign.ts";
import { useSend } from "../../../commands/sending/use-send.tsx";
import { Dialog } from "../../../parts/dialog.tsx";
import { useAsk } from "../../../parts/dialog-stack.tsx";
import { Form } from "../../../parts/form.tsx";
import { Select, TextArea } from "../../../parts/inputs.tsx";
import { Menu } from "../../../parts/menu.tsx";
import { Loaded } from "../../../parts/states.tsx";
import { label } from "../../../parts/wording.ts";
import { type Invite, type Person, useInvites } from "./invite.ts";
import { LinkDialog, LinksDialog } from "./link-dialogs.tsx";
import { PersonForm } from "./person-form.tsx";

function InviteList(): ReactNode {
  const ask = useAsk();
  const call = useInvites();
  const [text, setText] = useState<string>();
  async function submit(): Promise<void> {
    const { invites } = await call("inviteList", { body: { text: text ?? "" } });
    setText(undefined);
    void ask(() => <LinksDialog people={invites} />);
  }
  return (
    <Form verb="Make everyone's links" submit={submit}>
      <TextArea
        title="Players and their characters"
        help="A line for each player, typed or copied from a spreadsheet."
        placeholder={"Sam: Jepper, Ada\nKit: Corvin"}
        required
        value={text}
        onChange={setText}
      />
    </Form>
  );
}

const PLAYERS_MAY = [
  { value: "meals", title: "Meals and notes" },
  { value: "their-own", title: label("their-own") },
];

function PlayersMay(): ReactNode {
  const { rules } = useCampaign().campaign;
  const { sendOrToast } = useSend();
  return (
    <Select
      title="Players may enter"
      help={rules.playersMay === "their-own" ? "Also healing, potions, short rests, foraging and items" : undefined}
      options={PLAYERS_MAY}
      value={rules.playersMay}
      onChange={(playersMay) => sendOrToast({ type: "set-rules", rules: { ...rules, playersMay } })}
    />
  );
}

function Member({ member }: { member: Invite }): ReactNode {
  const { everyone } = useCampaign();
  const ask = useAsk();
  const call = useInvites();
  const { id, name, role, characters, needsLink } = member;
  const others = useRead("invites", {}).data?.invites.filter((each) => each.id !== id && each.knownTo?.includes(id));
  const hasChannel = useRead("discord", {}).data?.webhook === "connected";
  const ending = words(
    others?.length &&
      `Once ${name} is not a GM, the links that they could have kept end too, so ${listed(others.map((each) => each.name))} will need a new link.`,
    role === "gm" && hasChannel && "A Discord channel is disconnected when whoever connected it stops being a GM.",
  );

  const change = (): unknown =>
    ask((answer) => (
      <Dialog title={`Change ${name}`} description={`Their link stays the same. ${ending}`}>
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
  const removal = `Their link stops working at once. What they entered stays. ${ending}`;
  const remove = (): unknown =>
    ask((answer) => (
      <Dialog title={`Remove ${name}?`} description={removal}>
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

export function People(): ReactNode {
  const ask = useAsk();
  const call = useInvites();
  const members = useRead("invites", {});
  async function invite(person: Person): Promise<void> {
    const { url } = await call("invite", { body: person });
    void ask(() => <LinkDialog name={person.name} url={url} />);
  }
  return (
    <div className="halves" style={{ alignItems: "start" }}>
      <div className="stack">
        <section className="panel stack">
          <h2>Invite a list</h2>
          <InviteList />
        </section>
        <section className="panel stack">
          <h2>Invite someone</h2>
          <PersonForm verb="Make their link" submit={invite} />
        </section>
      </div>
      <section className="panel stack">
        <h2>Members</h2>
        <PlayersMay />
        <Loaded to={members}>
          {({ invites }) => (
            <ul className="lines">
              {invites.length === 0 && <li className="soft">Only you, so far.</li>}
              {invites
                .toSorted((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }))
                .map((member) => (
                  <Member key={member.id} member={member} />
                ))}
            </ul>
          )}
        </Loaded>
      </section>
    </div>
  );
}
