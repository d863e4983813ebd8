import { CircleUser } from "lucide-react";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { Menu } from "../parts/menu.tsx";
import { chooseTheme, THEMES } from "../parts/theme.ts";
import { request } from "../server/request.ts";

function signOut(): void {
  request("/api/sign-in", { method: "DELETE" }).then(
    () => location.assign("/"),
    (error: Error) => toast.error(error.message),
  );
}

export function AccountMenu({ name }: { name: string }): ReactNode {
  const themes = Object.entries(THEMES).map(([theme, title]) => ({ title, run: () => chooseTheme(theme) }));
  return (
    <Menu title={`${name}: theme and sign out`} items={[...themes, { title: "Sign out", run: signOut }]}>
      <CircleUser /> <span className="account">{name}</span>
    </Menu>
  );
}
