import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { isAlive, livingMembers, membersOf, useCampaign } from "../../campaign/open-campaign.ts";
import { useDismiss } from "../../parts/dialog-stack.tsx";
import { Segments } from "../../parts/segments.tsx";
import { choosingFrom, hazardsAmong } from "../hazards/hazard-choices.ts";
import { useLibrary } from "../library/use-library.ts";
import { type OfferedCommand, offeredCommand } from "../offered/offered-commands.ts";
import { type ActionFormProps, CommandForm } from "./command-form.tsx";
import { OnceForm } from "./once-form.tsx";

const WAYS = [
  { value: "list", title: "From the list" },
  { value: "once", title: "Just this once" },
];
const BY_LETHALITY = { value: "lethality", title: "Round by round" };

/** The ways to bring a hazard on someone. `action` is `expose`, or `poison` in a game whose poisons are hazards. */
export function ExposeForms({ action, prefill: given }: ActionFormProps): ReactNode {
  const { campaign, everyone, party, href } = useCampaign();
  const dismiss = useDismiss();
  const isPoison = action.type === "poison";
  const [way, setWay] = useState(isPoison ? "once" : "list");
  const ways = isPoison ? [...WAYS, BY_LETHALITY] : WAYS;
  const expose = offeredCommand(campaign, "expose") as OfferedCommand;
  const whole = livingMembers({ everyone, party });
  const prefill =
    given.characters?.length || !party ? given : { ...given, characters: whole.map(({ id }) => id), isEveryone: true };
  return (
    <>
      <div className="row spread">
        <Segments title="Which hazard" options={ways} value={way} onChange={setWay} />
        <Link href={href({ screen: "/settings/hazards" })} onClick={dismiss}>
          Make your own
        </Link>
      </div>
      {way === "list" && <CommandForm action={expose} prefill={prefill} />}
      {way === "once" && (
        <OnceForm action={expose} prefill={{ damage: given.lethality?.toString(), ...prefill }} isPoison={isPoison} />
      )}
      {way === "lethality" && <CommandForm action={action} prefill={prefill} />}
    </>
  );
}

/** Offers what they have now and, for an earlier moment, any that they may have had then. */
export function EndHazardForm({ action, prefill }: ActionFormProps): ReactNode {
  const { everyone, party, pastDay } = useCampaign();
  const all = useLibrary("hazard").data?.definitions ?? [];
  const named = everyone.filter(({ id }) => prefill.characters?.includes(id));
  const sufferers = named.length > 0 ? named : membersOf(everyone, party).filter(({ hazards }) => hazards.length > 0);
  const running = hazardsAmong(sufferers);
  const isEveryone = named.length === 0 && sufferers.every(isAlive);
  const whom = isEveryone ? livingMembers({ everyone, party }) : sufferers;
  const others = pastDay || prefill.before ? all.filter(({ id }) => !running.some((each) => each.id === id)) : [];
  return (
    <CommandForm
      action={choosingFrom(action, [...running, ...others])}
      prefill={{ hazard: running[0]?.id, ...prefill, characters: whom.map(({ id }) => id), isEveryone }}
    />
  );
}
