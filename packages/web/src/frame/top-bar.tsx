import { Redo2, Search, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { useCampaign } from "../campaign/open-campaign.ts";
import { screensFor } from "../campaign/screens.ts";
import { useSend } from "../commands/sending/use-send.tsx";
import { AccountMenu } from "../features/account/account-menu.tsx";
import { useQuickEntry } from "../features/quick-entry/use-quick-entry.tsx";
import leaf from "../leaf.svg";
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
      <button
        type="button"
        className="quick"
        title="Quick entry"
        aria-keyshortcuts="Control+K"
        onClick={() => openQuickEntry()}
      >
        <Search /> <span>Quick entry</span> <kbd aria-hidden>Ctrl K</kbd>
      </button>
      <button type="button" className="quiet icon" aria-label="Undo my last entry" title="Undo (Ctrl+Z)" onClick={undo}>
        <Undo2 />
      </button>
      <button type="button" className="quiet icon" aria-label="Redo" title="Redo (Ctrl+Shift+Z)" onClick={redo}>
        <Redo2 />
      </button>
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
