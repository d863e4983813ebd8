import { QueryClientProvider } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Toaster } from "sonner";
import { Route, Switch } from "wouter";
import { cache } from "./client/cache.ts";
import { CampaignLoader } from "./frame/campaign-loader.tsx";
import { CrashBoundary } from "./parts/crash-boundary.tsx";
import { AcceptInvite } from "./screens/home/accept-invite.tsx";
import { HomeScreen } from "./screens/home/home-screen.tsx";

const CLEAR_OF_THE_BAR = { bottom: "calc(var(--bottom-bar) + 0.75rem)" };

export function App(): ReactNode {
  return (
    <QueryClientProvider client={cache}>
      <CrashBoundary>
        <Switch>
          <Route path="/invite" component={AcceptInvite} />
          <Route path="/campaigns/:id" nest>
            {({ id }) => <CampaignLoader key={id} id={decodeURIComponent(id)} />}
          </Route>
          <Route component={HomeScreen} />
        </Switch>
      </CrashBoundary>
      <Toaster
        position="bottom-left"
        duration={6_000}
        offset={CLEAR_OF_THE_BAR}
        mobileOffset={CLEAR_OF_THE_BAR}
        toastOptions={{ unstyled: true, className: "bar toast" }}
      />
    </QueryClientProvider>
  );
}
