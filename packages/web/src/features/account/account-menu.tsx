import { LIMITS } from "@waybread/core";
import { CircleUser } from "lucide-react";
import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { cache, useCached } from "../../client/cache.ts";
import { call } from "../../client/call.ts";
import { IN_BROWSER } from "../../client/edition.ts";
import { secondScript } from "../../client/later.tsx";
import { FormDialog } from "../../parts/dialog.tsx";
import { type Ask, useAsk } from "../../parts/dialog-stack.tsx";
import { TextInput } from "../../parts/inputs.tsx";
import { Menu } from "../../parts/menu.tsx";
import { chooseTheme, THEMES } from "../../parts/theme.ts";
import { keepsCopies, switchCopies, useCopies } from "../away/kept.ts";

export async function eraseCopies(ask: Ask): Promise<boolean> {
  await secondScript;
  return (await import("../away/erasing.tsx")).eraseCopies(ask);
}

async function signOut(ask: Ask): Promise<void> {
  if (!(await eraseCopies(ask))) return;
  await call("signOut", {});
  location.assign("/");
}

const LICENCES = { title: "Licences", run: () => open(IN_BROWSER ? "licences.txt" : "/licences.txt") };

async function switchCopying(ask: Ask): Promise<void> {
  switchCopies(!(keepsCopies() && (await eraseCopies(ask))));
}

function OwnerNameDialog({ current }: { current: string }): ReactNode {
  const [name, setName] = useState<string | undefined>(current);
  async function submit(): Promise<true> {
    await call("nameOwner", { body: { name: name ?? "" } });
    await cache.invalidateQueries();
    return true;
  }
  return (
    <FormDialog
      title="Your name"
      description="It goes on what you enter from now on, in every campaign."
      verb="Save"
      submit={submit}
    >
      <div className="fields">
        <TextInput title="Name" required maxLength={LIMITS.nameLength} value={name} onChange={setName} />
      </div>
    </FormDialog>
  );
}

export function AccountMenu({ name, isGm }: { name: string; isGm: boolean }): ReactNode {
  const ask = useAsk();
  useCopies();
  const attempt = (work: typeof signOut) => (): unknown =>
    work(ask).catch((error: Error) => toast.error(error.message));
  const isOwner = useCached("me", {}).data?.owner;
  const rename = isOwner && { title: "Your name…", run: () => ask(() => <OwnerNameDialog current={name} />) };
  const themes = Object.entries(THEMES).map(([theme, title]) => ({ title, run: () => chooseTheme(theme) }));
  const leave = !IN_BROWSER && { title: "Sign out", run: attempt(signOut) };
  const copying = !IN_BROWSER &&
    isGm && { title: `Keep ${keepsCopies() ? "no" : "a"} copy on this device`, run: attempt(switchCopying) };
  return (
    <Menu title={`${name}: theme${leave ? " and sign out" : ""}`} items={[rename, ...themes, copying, LICENCES, leave]}>
      <CircleUser /> <span className="clipped account">{name}</span>
    </Menu>
  );
}
