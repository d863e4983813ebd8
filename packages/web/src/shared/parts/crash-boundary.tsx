import { Component, type ReactNode } from "react";
import { Failure } from "./states.tsx";

/** Also catches a part of the page that could not be fetched, as after an upgrade. */
export class CrashBoundary extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    const error = new Error("This page could not be shown. Everything that you entered is safe in the ledger.");
    return (
      <main className="page">
        <Failure error={error} retry={() => location.reload()} />
      </main>
    );
  }
}
