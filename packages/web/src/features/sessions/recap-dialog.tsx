import "./recap.css";
import { counted, listed } from "@waybread/core";
import type { Recap, SessionView } from "@waybread/projections";
import { type ReactNode, useState } from "react";
import { useCampaign, useFreshRead, useRead } from "../../campaign/open-campaign.ts";
import { sessionName } from "../../campaign/session-words.ts";
import type { Answer } from "../../client/call.ts";
import { IN_BROWSER } from "../../client/edition.ts";
import { Button } from "../../parts/button.tsx";
import { Copyable } from "../../parts/copyable.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Form } from "../../parts/form.tsx";
import { TextArea } from "../../parts/inputs.tsx";
import { Loaded, Notice } from "../../parts/states.tsx";
import { store, useStored } from "../../parts/stored.ts";
import { SaveToFile } from "../safekeeping/safekeeping.tsx";
import { PostButton } from "./discord.tsx";

/** A GM's own wording, and the recap that they started from. It is stored, so that closing the dialog loses nothing. */
interface Edit {
  readonly text: string;
  readonly basedOn: string;
}

function Messages({ messages }: Pick<Answer<"recap">, "messages">): ReactNode {
  return messages.map((message, index) => {
    const title = messages.length > 1 ? `Message ${index + 1} of ${messages.length}` : "The recap";
    return (
      <section key={title}>
        {messages.length > 1 && <h3 className="subheading">{title}</h3>}
        <Copyable title={title} text={message} rows={messages.length > 1 ? 8 : 16} />
      </section>
    );
  });
}

function ForDiscord({ session, recap }: { session: string; recap: Answer<"recap"> }): ReactNode {
  const { campaign } = useCampaign();
  const memory = `recap:${campaign.id}:${campaign.me.id}:${session}`;
  const kept = useStored<Edit>(memory);
  const edit = kept?.text !== recap.text ? kept : null;
  const [isEditing, setEditing] = useState(false);
  const edited = useRead("cutRecap", { id: session, body: { text: edit?.text ?? "" } }, !!edit && !isEditing);

  if (isEditing) {
    const change = (text = ""): void => store(memory, { text, basedOn: edit?.basedOn ?? recap.text } satisfies Edit);
    return (
      <Form verb="Done" submit={() => setEditing(false)}>
        <TextArea
          title="The recap, in Discord's Markdown"
          autoFocus
          required
          rows={18}
          value={edit?.text ?? recap.text}
          onChange={change}
        />
      </Form>
    );
  }
  const isOutdated = !!edit && edit.basedOn !== recap.text;
  return (
    <Loaded to={edit ? edited : { data: recap, error: null, refetch() {} }}>
      {({ messages }) => (
        <>
          {edit && (
            <Notice
              tone={isOutdated && "warning"}
              buttons={<Button title="Discard my edits" run={() => store(memory, undefined)} />}
            >
              {isOutdated
                ? "The ledger has changed since you edited this. Your wording may be out of date, or tell what is now secret."
                : "This is your own wording."}
            </Notice>
          )}
          <div className="row spread">
            <p className="soft">{counted(messages.length, "Discord message")}</p>
            <Button title="Edit" run={() => setEditing(true)} />
          </div>
          <Messages messages={messages} />
          <PostButton key={messages.join()} session={session} text={edit?.text ?? recap.text} />
        </>
      )}
    </Loaded>
  );
}

function RecapPage({ recap: { party, when, gm, went, days, standing, left } }: { recap: Recap }): ReactNode {
  return (
    <article className="recap stack" aria-label="The recap">
      <header>
        <p className="soft">{[party, when, gm && `GM ${gm}`].filter(Boolean).join(" · ")}</p>
        {went.length > 0 && (
          <p>Who went: {listed(went.map(({ name, player }) => (player ? `${name} (${player})` : name)))}</p>
        )}
      </header>
      {days.map(({ heading, lines }) => (
        <section key={heading}>
          <h3 className="subheading">{heading}</h3>
          <ul>
            {lines.map(({ text, isNote, remark }, index) => (
              <li key={index} className={isNote ? "told" : undefined}>
                {text} {remark && <em>({remark})</em>}
              </li>
            ))}
          </ul>
        </section>
      ))}
      <section hidden={standing.length + left.length === 0}>
        <h3 className="subheading">At the end</h3>
        <ul>
          {standing.map(({ name, text }, index) => (
            <li key={index}>
              <strong>{name}</strong> {text}
            </li>
          ))}
          {left.map((text) => (
            <li key={text}>{text}</li>
          ))}
        </ul>
      </section>
    </article>
  );
}

export function RecapDialog({ session }: { session: Pick<SessionView, "id" | "number" | "title"> }): ReactNode {
  const { runsGame } = useCampaign();
  const recap = useFreshRead("recap", { id: session.id });
  return (
    <Dialog wide title={sessionName(session)} description="The recap, as players may read it: it has no secrets.">
      {IN_BROWSER && <SaveToFile />}
      <Loaded to={recap}>
        {(answer) => (
          <>
            {runsGame && (
              <details>
                <summary>For Discord</summary>
                <div className="stack">
                  <ForDiscord session={session.id} recap={answer} />
                </div>
              </details>
            )}
            <RecapPage recap={answer.recap} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
