import "./quick-entry.css";
import { Command } from "cmdk";
import { type ReactNode, useState } from "react";
import { useCampaign } from "../../campaign/open-campaign.ts";
import type { Prefill } from "../../commands/forms/prefill.ts";
import { useDefinitions } from "../../commands/library/use-library.ts";
import { Dialog } from "../../parts/dialog.tsx";
import type { Answer } from "../../parts/dialog-stack.tsx";
import type { Chosen } from "./suggestion.ts";
import { suggestionsFor } from "./suggestions.ts";

export function QuickEntry({ prefill, answer }: { prefill: Prefill; answer: Answer<Chosen> }): ReactNode {
  const openCampaign = useCampaign();
  const [text, setText] = useState("");
  const suggestions = suggestionsFor(text.trim(), prefill, openCampaign, useDefinitions());
  const example = openCampaign.everyone[0]?.name.slice(0, 3).toLowerCase() ?? "jep";
  return (
    <Dialog
      title={prefill.before ? "Insert before that line" : "Quick entry"}
      description={`A few letters are enough: “${example} dam 2d6 falling rocks”, “all dri”, “half rations”, “end day”.`}
    >
      <Command label="Who and what" shouldFilter={false} loop className="quick-entry">
        <Command.Input
          data-first
          value={text}
          onValueChange={setText}
          placeholder="Who, what, how much, why"
          autoCapitalize="none"
          enterKeyHint="go"
        />
        <Command.List label="Suggestions">
          {suggestions.map(({ title, detail, chosen }) => (
            <Command.Item key={JSON.stringify(chosen)} value={JSON.stringify(chosen)} onSelect={() => answer(chosen)}>
              <span>{title}</span> <small className="clipped">{detail}</small>
            </Command.Item>
          ))}
        </Command.List>
        {suggestions.length === 0 && (
          <p className="empty">Not every word of that is a name, a command or an amount here.</p>
        )}
      </Command>
    </Dialog>
  );
}
