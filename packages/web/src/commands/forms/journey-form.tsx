import { type ReactNode, useState } from "react";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { Select } from "../../parts/inputs.tsx";
import { type ActionFormProps, CommandForm } from "./command-form.tsx";

/** A journey that has been made can be picked again, either way. */
export function JourneyForm({ action, prefill }: ActionFormProps): ReactNode {
  const routes = useCampaign().party?.routes ?? [];
  const [chosen, choose] = useState<number>();
  const { from, ...route } = routes[chosen ?? -1] ?? {};
  const options = routes.map(({ from, to }, value) => ({ value, title: from ? `${from} to ${to}` : `To ${to}` }));
  return (
    <div className="stack">
      {routes.length > 0 && (
        <Select title="A journey made before" blank="A new one" options={options} value={chosen} onChange={choose} />
      )}
      <CommandForm key={chosen} action={action} prefill={{ ...prefill, ...route }} />
    </div>
  );
}
