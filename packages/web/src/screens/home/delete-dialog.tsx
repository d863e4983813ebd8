import { type ReactNode, useState } from "react";
import { cache } from "../../client/cache.ts";
import { call } from "../../client/call.ts";
import { forgetSaved } from "../../client/last-saved.ts";
import { SaveLink } from "../../client/save.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { useDismiss } from "../../parts/dialog-stack.tsx";
import { Form } from "../../parts/form.tsx";
import { TextInput } from "../../parts/inputs.tsx";

export function DeleteDialog({ id, name }: { id: string; name: string }): ReactNode {
  const dismiss = useDismiss();
  const [typed, setTyped] = useState<string>();
  async function submit(): Promise<void> {
    if (typed?.trim() !== name.trim()) throw new Error(`That is not its name. Type ${name} to delete it.`);
    await call("deleteCampaign", { campaign: id });
    forgetSaved(id);
    dismiss();
    // Another campaign may be given its id.
    await cache.resetQueries();
  }
  return (
    <Dialog
      title={`Delete ${name}?`}
      description="Its whole ledger is erased, and everyone's links stop working. This cannot be undone."
    >
      <div className="notice">
        <p>An export can bring it back, without its invites.</p>
        <SaveLink title="Save its export first" name="exportLedger" input={{ campaign: id }} />
      </div>
      <Form verb="Delete for good" submit={submit}>
        <div className="fields">
          <TextInput title="Type the campaign's name" required value={typed} onChange={setTyped} />
        </div>
      </Form>
    </Dialog>
  );
}
