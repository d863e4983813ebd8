import type { ReactNode } from "react";
import { useCampaign, useRead } from "../../campaign/open-campaign.ts";
import { sessionName } from "../../campaign/session-words.ts";
import type { Bound } from "../../parts/fields.ts";
import { Select } from "../../parts/inputs.tsx";

/** The latest sessions to filter by, and the chosen one however old. Nothing in a campaign that has none. */
export function SessionSelect({ value, onChange }: Bound<string>): ReactNode {
  const inUse = useCampaign().campaign.sessions > 0;
  const { data } = useRead("sessions", {}, inUse);
  if (!inUse) return null;
  const options = (data?.sessions ?? []).map((each) => ({ value: each.id, title: sessionName(each) })).reverse();
  if (value && !options.some((option) => option.value === value)) options.push({ value, title: "An earlier session" });
  return <Select title="Session" blank="Any" options={options} value={value} onChange={onChange} />;
}
