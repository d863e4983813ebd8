import { listed } from "@waybread/core";
import { QrCode } from "lucide-react";
import { QRCodeSVG } from "qrcode.react";
import type { ReactNode } from "react";
import { Button } from "../../../parts/button.tsx";
import { Copyable } from "../../../parts/copyable.tsx";
import { Dialog } from "../../../parts/dialog.tsx";
import { useAsk } from "../../../parts/dialog-stack.tsx";
import { Notice } from "../../../parts/states.tsx";

interface PersonalLink {
  readonly name: string;
  readonly url: string;
}

function opensOnlyHere(url: string): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname);
}

function OnlyHere(): ReactNode {
  return (
    <Notice tone="warning">
      Waybread is open to this computer only, so no phone can reach it. Start it with{" "}
      <code>waybread serve --host 0.0.0.0</code>, then choose New link for a QR code that works at the table.
    </Notice>
  );
}

export function LinkDialog({ name, url }: PersonalLink): ReactNode {
  return (
    <Dialog
      isOnlyCopy
      title={`${name}'s link`}
      description="It is for them alone: whoever has it can get in. It is shown only now."
    >
      {opensOnlyHere(url) ? (
        <OnlyHere />
      ) : (
        <QRCodeSVG
          value={url}
          size={264}
          marginSize={4}
          title={`QR code of ${name}'s link`}
          style={{ alignSelf: "center" }}
        />
      )}
      <Copyable title="Invite link" text={url} rows={3} />
    </Dialog>
  );
}

const WITH_LINKS = {
  title: "Everyone's links",
  description: "Send each player their own, in private. They are shown only now, so copy them first.",
  isOnlyCopy: true,
};

/** Those who were already invited have no new link. */
export function LinksDialog({ people }: { people: readonly { name: string; url?: string }[] }): ReactNode {
  const ask = useAsk();
  const links = people.flatMap(({ name, url }) => (url ? { name, url } : []));
  const known = people.filter(({ url }) => !url).map(({ name }) => name);
  return (
    <Dialog wide title="Nobody is new" {...(links.length > 0 && WITH_LINKS)}>
      {links.some(({ url }) => opensOnlyHere(url)) && <OnlyHere />}
      {links.length > 0 && (
        <Copyable title="Invite links" text={links.map(({ name, url }) => `${name}: ${url}`).join("\n")} rows={8} />
      )}
      <div className="row">
        {links.map((link) => (
          <Button icon={<QrCode />} title={link.name} key={link.url} run={() => ask(() => <LinkDialog {...link} />)} />
        ))}
      </div>
      {known.length > 0 && <p className="soft">Already invited, and keeping their links: {listed(known)}.</p>}
    </Dialog>
  );
}
