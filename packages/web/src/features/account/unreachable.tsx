import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { call } from "../../client/call.ts";
import { Problem } from "../../client/request.ts";
import { Form } from "../../parts/form.tsx";
import { TextInput } from "../../parts/inputs.tsx";
import { Failure } from "../../parts/states.tsx";
import { OuterPage } from "./outer-page.tsx";

/** `ended` says why the link that this browser came in with no longer works. */
function SignIn({ ended }: { ended: string | undefined }): ReactNode {
  const [typed, setTyped] = useState<string>();
  async function submit(): Promise<void> {
    await call("signIn", { body: { token: typed?.split("#").at(-1)?.trim() ?? "" } });
    location.reload();
  }
  return (
    <section className="panel stack">
      <h2>{ended ? "Your link no longer works" : "You are not signed in"}</h2>
      <p>
        {ended ??
          "If you run Waybread, open the sign-in link that it prints when it starts. If you were invited, open the link that your GM sent, or paste it here."}
      </p>
      <Form verb="Sign in" submit={submit}>
        <TextInput title="Invite link or token" type="password" required value={typed} onChange={setTyped} />
      </Form>
    </section>
  );
}

type UnreachableProps = { error: Error; campaign?: string; children?: ReactNode };

export function Unreachable({ error, campaign, children }: UnreachableProps): ReactNode {
  const entry = error instanceof Problem ? error.body.unplayable : undefined;
  async function undo(): Promise<void> {
    await call("command", { campaign: campaign ?? "", body: { type: "undo", entry, cascade: true } });
    location.reload();
  }
  return (
    <OuterPage>
      {children}
      {error instanceof Problem && error.status === 401 ? (
        <SignIn ended={"revoked" in error.body ? error.message : undefined} />
      ) : (
        <>
          <Failure error={error} retry={() => location.reload()} />
          {entry && <Form verb="Undo that entry, and any after it" submit={undo} />}
          <Link href="~/">All campaigns</Link>
        </>
      )}
    </OuterPage>
  );
}
