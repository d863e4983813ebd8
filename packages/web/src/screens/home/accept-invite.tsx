import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Redirect } from "wouter";
import { OuterPage } from "../../shared/account/outer-page.tsx";
import { Failure, Loading } from "../../shared/parts/states.tsx";
import { request } from "../../shared/server/request.ts";

/** The token travels in the fragment, which no server or proxy logs, and leaves the history once it is used. */
async function accept(): Promise<string> {
  await request("/api/sign-in", { method: "POST", body: { token: location.hash.slice(1) } });
  const { campaigns } = await request<{ campaigns: { id: string }[] }>("/api/campaigns");
  // The invite just accepted comes first.
  return campaigns[0] ? `/campaigns/${campaigns[0].id}` : "/";
}

export function AcceptInvite(): ReactNode {
  const { data, error } = useQuery({ queryKey: ["invite"], queryFn: accept });
  if (data) return <Redirect href={data} replace />;
  return <OuterPage>{error ? <Failure error={error} /> : <Loading>Opening your invite…</Loading>}</OuterPage>;
}
