import { Redo2, Search, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { useCampaign } from "../campaign/open-campaign.ts";
import { screensFor } from "../campaign/screens.ts";
import { useSend } from "../commands/sending/use-send.tsx";
import { AccountMenu } from "../features/account/account-menu.tsx";
import { useQuickEntry } from "../features/quick-entry/use-quick-entry.tsx";
import leaf from "../leaf.svg";
import { IconButton } from "../parts/button.tsx";
import { useKeys } from "../parts/use-keys.ts";

function Tools(): ReactNode {
  const { step } = useSend();
  const openQuickEntry = useQuickEntry();
  const undo = (): unknown => step("undo");
  const redo = (): unknown => step("redo");
  const palette = (): unknown => openQuickEntry();
  useKeys({ "$mod+k": palette }, { evenInFields: true });
  useKeys({ "[Shift]+/": palette, "$mod+z": undo, "$mod+Shift+z": redo });
  return (
    <>
      <button type="button" className="quick" title="Quick entry" aria-keyshortcuts="Control+K" onClick={palette}>
        <Search /> <span>Quick entry</span> <kbd aria-hidden>Ctrl K</kbd>
      </button>
      <IconButton icon={<Undo2 />} title="Undo my last entry" hint="Undo (Ctrl+Z)" run={undo} />
      <IconButton icon={<Redo2 />} title="Redo" hint="Redo (Ctrl+Shift+Z)" run={redo} />
    </>
  );
}

export function TopBar(): ReactNode {
  const { campaign, runsGame, href } = useCampaign();
  const section = `/${useLocation()[0].split("/")[1]}`;
  return (
    <div className="bar top-bar">
      <Link href="~/" className="bar brand" title="All campaigns">
        <img src={leaf} alt="All campaigns" width={26} height={26} />
        <span className="clipped">{campaign.name}</span>
      </Link>
      <nav aria-label="Screens">
        {screensFor(runsGame).map(({ screen, title, Icon }) => (
          <Link key={screen} href={href({ screen })} aria-current={screen === section ? "page" : undefined}>
            <Icon /> {title}
          </Link>
        ))}
      </nav>
      <div className="bar tools">
        {runsGame && <Tools />}
        <AccountMenu name={campaign.me.name} isGm={campaign.me.role === "gm"} />
      </div>
    </div>
  );
}
