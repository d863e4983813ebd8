import { type Definitions, itemKind } from "@waybread/core";
import type { ReactNode } from "react";
import { Figure, Words } from "../../../features/library/draft-inputs.tsx";
import type { KindForm } from "../../../features/library/kind-form.ts";
import { FieldGroup } from "../../../parts/inputs.tsx";

function Fields(): ReactNode {
  return (
    <>
      <Figure at={["weight"]} title="Pounds each" />
      <Words at={["burns"]} title="Gives light for" help="Such as 6 turns or 4 hours" />
      <FieldGroup title="Used up each day">
        <Figure at={["daily", "people"]} title="For each person" />
        <Figure at={["daily", "mounts"]} title="For each mount" />
        <Figure at={["daily", "party"]} title="For the whole party" />
      </FieldGroup>
    </>
  );
}

export const ITEM_FORM: KindForm<Definitions["item"]> = {
  kind: itemKind,
  intro: "What a party can count besides food and water, such as arrows or firewood. Stock them under Supplies.",
  onEditing: "The change holds for each party from today. Past days stay as they were.",
  start: {},
  Fields,
};
