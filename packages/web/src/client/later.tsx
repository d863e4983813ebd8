// The page comes as two scripts. The first shows the table, and the second holds whatever is imported through `later`.
import pRetry from "p-retry";
import { type ComponentType, type ReactNode, useEffect, useState } from "react";
import { Dialog } from "../parts/dialog.tsx";
import { Failure, Loading } from "../parts/states.tsx";
import { request, unanswered } from "./request.ts";

const SECOND_SCRIPT = globalThis.document?.querySelector<HTMLMetaElement>("meta[name=second-script]")?.content ?? "";
const RETRY_MILLISECONDS = 1_500;

/**
 * The second script is asked for at once, wanted or not, so that every screen still opens if the server stops. It is
 * fetched into the browser's cache before it is imported, since a browser never tries a failed import again.
 */
export const secondScript: Promise<unknown> = pRetry(() => request(SECOND_SCRIPT), {
  shouldRetry: ({ error }) => unanswered(error),
  retries: Number.POSITIVE_INFINITY,
  maxTimeout: RETRY_MILLISECONDS,
});

/** As when Waybread was upgraded between the two scripts. */
function Missing(): ReactNode {
  const error = new Error("This part of the page could not be loaded. What you have entered is kept.");
  return <Failure error={error} retry={() => location.reload()} />;
}

type Load<Props> = () => Promise<ComponentType<Props>>;

/**
 * A component from the second script, with a stand-in until it has come. React's `lazy` would show the stand-in once
 * even for a script that is already here, and keys that were typed meanwhile would be lost.
 */
export function later<Props extends object>(
  load: Load<Props>,
  around: (standIn: ReactNode, props: Props) => ReactNode = (standIn) => standIn,
): ComponentType<Props> {
  let loaded: ComponentType<Props> | undefined;
  const missing = (props: Props): ReactNode => around(<Missing />, props);
  const loading = (async () => {
    loaded = await secondScript.then(load).catch(() => missing);
    performance.mark("second script");
  })();
  return function Later(props: Props): ReactNode {
    const [Part, setPart] = useState(() => loaded);
    useEffect(() => void loading.then(() => setPart(() => loaded)), []);
    return Part ? <Part {...props} /> : around(<Loading />, props);
  };
}

/** For a part that nobody waits for. */
export function laterUnseen<Props extends object>(load: Load<Props>): ComponentType<Props> {
  return later(load, () => null);
}

/** The stand-in can be dismissed. It keeps the focus off its Close button, which a typed space would press. */
export function laterDialog<Props extends object>(load: Load<Props>): ComponentType<Props> {
  return later(load, (standIn) => (
    <Dialog title="One moment">
      <div data-first tabIndex={-1}>
        {standIn}
      </div>
    </Dialog>
  ));
}
