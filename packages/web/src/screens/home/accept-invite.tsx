import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useLocationProperty } from "wouter/use-browser-location";
import { call } from "../../client/call.ts";
import { eraseCopies } from "../../features/account/account-menu.tsx";
import { OuterPage } from "../../features/account/outer-page.tsx";
import { useAsk } from "../../parts/dialog-stack.tsx";
import { Form } from "../../parts/form.tsx";
import { Failure, Loading } from "../../parts/states.tsx";

/** The token travels in the fragment, which no server or proxy logs, and leaves the history once it is used. */
async function accept(token: string): Promise<void> {
  await call("signIn", { body: { token } });
  const { campaigns } = await call("campaigns", {});
  // The invite just accepted comes first. Loading afresh forgets whatever was read, or refused, as someone else.
  location.replace(campaigns[0] ? `/campaigns/${encodeURIComponent(campaigns[0].id)}` : "/");
}

/** The owner is asked first, since it signs them out. */
async function acceptUnlessOwner(token: string): Promise<"accepted" | "owner"> {
  if ((await call("me", {}).catch(() => undefined))?.owner) return "owner";
  await accept(token);
  return "accepted";
}

function AskOwner({ token }: { token: string }): ReactNode {
  const ask = useAsk();
  return (
    <section className="panel stack">
      <h2>This invite signs you out as the owner</h2>
      <p>To see what they see and stay the owner, open the link in a private window.</p>
      <Form verb="Sign out, and open the invite" submit={async () => (await eraseCopies(ask)) && accept(token)}>
        <p>
          To be the owner here again, use the link that Waybread prints when it starts, or <code>waybread link</code>.
        </p>
      </Form>
      <a href="/">Stay the owner</a>
    </section>
  );
}

export function AcceptInvite(): ReactNode {
  // A second link in the same tab changes only the fragment, which loads nothing.
  const token = useLocationProperty(() => location.hash.slice(1));
  const { data, error } = useQuery({ queryKey: ["invite", token], queryFn: () => acceptUnlessOwner(token), gcTime: 0 });
  const opening = error ? <Failure error={error} /> : <Loading>Opening your invite…</Loading>;
  return <OuterPage>{data === "owner" ? <AskOwner token={token} /> : opening}</OuterPage>;
}
