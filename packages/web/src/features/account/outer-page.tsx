import "./outer-page.css";
import type { ReactNode } from "react";
import leaf from "../../leaf.svg";
import { DialogStack } from "../../parts/dialog-stack.tsx";

/** The frame of every screen that is outside a campaign. */
export function OuterPage({ corner, children }: { corner?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <DialogStack>
      <main className="page outer-page stack">
        <div className="row spread">
          <hgroup>
            <h1 className="bar">
              <img src={leaf} alt="" width={40} height={40} /> Waybread
            </h1>
            <p className="subtitle">You say what happened. The ledger works out what it did to everyone.</p>
          </hgroup>
          {corner}
        </div>
        {children}
      </main>
    </DialogStack>
  );
}
