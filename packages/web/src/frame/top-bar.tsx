import { Redo2, Search, Undo2 } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { tinykeys } from "tinykeys";
import { Link, useLocation } from "wouter";
import leaf from "../leaf.svg";
import { AccountMenu } from "../shared/account/account-menu.tsx";
import { useCampaign } from "../shared/campaign/open-campaign.ts";
import { screensFor } from "../shared/campaign/screens.ts";
import { useQuickEntry } from "../shared/quick-entry/use-quick-entry.tsx";
import { useSend } from "../shared/sending/use-send.tsx";

function Tools(): ReactNode {
  const { step } = useSend();
  const openQuickEntry = useQuickEntry();
  const undo = (): unknown => step("undo");
  const redo = (): unknown => step("redo");
  useEffect(() => {
    const instead = (run: () => unknown) => (event: KeyboardEvent) => {
      event.preventDefault();
      run();
    };
    const palette = instead(openQuickEntry);
    return tinykeys(
      window,
      { "$mod+k": palette, "[Shift]+/": palette, "$mod+z": instead(undo), "$mod+Shift+z": instead(redo) },
      {
        // Where text is being typed, these keys are the text's.
        ignore: ({ repeat, target }) =>
          repeat ||
          !!document.querySelector("[role=dialog]") ||
          (target as Element).matches("textarea, input:not([type=checkbox], [type=radio], [type=range])"),
      },
    );
  });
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
    <div className="top-bar">
      <Link href="~/" className="brand" title="All campaigns">
        <img src={leaf} alt="All campaigns" width={26} height={26} />
        <span>{campaign.name}</span>
      </Link>
      <nav aria-label="Screens">
        {screensFor(runsGame).map(({ screen, title, Icon }) => (
          <Link key={screen} href={href({ screen })} aria-current={screen === section ? "page" : undefined}>
            <Icon /> {title}
          </Link>
        ))}
      </nav>
      <div className="tools">
        {runsGame && <Tools />}
        <AccountMenu name={campaign.me.name} />
      </div>
    </div>
  );
}
