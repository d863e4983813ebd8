import { LIMITS } from "@waybread/core";
import type { Role } from "@waybread/projections";
import { type ReactNode, useState } from "react";
import { isActive, useCampaign, useRead } from "../../../campaign/open-campaign.ts";
import { CharacterPicker } from "../../../commands/forms/character-picker.tsx";
import { Form } from "../../../parts/form.tsx";
import { Select, TextInput } from "../../../parts/inputs.tsx";
import { optionsFor } from "../../../parts/wording.ts";
import type { Person } from "./invite.ts";

const ROLES: Record<Role, string> = {
  player: "Reads all but secrets. Enters what players may, for their own characters.",
  gm: "Does everything that you do in this campaign, and sees its secrets.",
  viewer: "Reads all but secrets, and changes nothing.",
};

interface PersonFormProps {
  readonly verb: string;
  readonly initial?: Person;
  readonly submit: (person: Person) => Promise<unknown>;
}

const TAKEN = "A member already has this name. If it is them, choose New link in their menu instead.";
const NOBODY: Person = { name: "", role: "player", characters: [] };

export function PersonForm({ verb, initial = NOBODY, submit }: PersonFormProps): ReactNode {
  const { everyone } = useCampaign();
  const [person, setPerson] = useState(initial);
  const { name, role, characters } = person;
  const isSame = (other: { name: string }): boolean =>
    other.name.localeCompare(name.trim(), "en", { sensitivity: "base" }) === 0;
  const isTaken = useRead("invites", {}).data?.invites.some(isSame) && !isSame(initial);
  async function send(): Promise<void> {
    // A character whose arrival was undone has no box to untick.
    const theirs = characters.filter((id) => everyone.some((each) => each.id === id));
    await submit({ name, role, characters: role === "player" ? theirs : [] });
    // Or the next player would be made a GM by an oversight.
    setPerson(initial);
  }
  return (
    <Form verb={verb} submit={send}>
      <div className="fields roomy">
        <TextInput
          title="Their name"
          help={isTaken ? TAKEN : undefined}
          required
          maxLength={LIMITS.nameLength}
          value={name}
          onChange={(typed = "") => setPerson({ ...person, name: typed })}
        />
        <Select
          title="Role"
          help={ROLES[role]}
          options={optionsFor(Object.keys(ROLES) as Role[])}
          value={role}
          onChange={(chosen = role) => setPerson({ ...person, role: chosen })}
        />
      </div>
      {role === "player" && (
        <div style={{ maxHeight: "14rem", overflowY: "auto" }}>
          <CharacterPicker
            title="Their characters"
            offered={everyone.filter((each) => isActive(each) || initial.characters.includes(each.id))}
            chosen={characters}
            onChange={(chosen) => setPerson({ ...person, characters: [...chosen] })}
          />
        </div>
      )}
    </Form>
  );
}
