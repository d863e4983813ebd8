import { QueryClientProvider } from "@tanstack/react-query";
import { lazy, type ReactNode, Suspense } from "react";
import { Toaster } from "sonner";
import { Route, Switch } from "wouter";
import { CampaignScreen } from "./campaign/campaign-screen.tsx";
import { AcceptInvite } from "./home/accept-invite.tsx";
import { CrashBoundary } from "./parts/crash-boundary.tsx";
import { Loading } from "./parts/states.tsx";
import { answers } from "./server/answers.ts";

const Home = lazy(() => import("./home/home.tsx"));

export function App(): ReactNode {
  return (
    <QueryClientProvider client={answers}>
      <CrashBoundary>
        <Suspense fallback={<Loading />}>
          <Switch>
            <Route path="/invite" component={AcceptInvite} />
            <Route path="/campaigns/:id" nest>
              {({ id }) => <CampaignScreen key={id} id={decodeURIComponent(id)} />}
            </Route>
            <Route component={Home} />
          </Switch>
        </Suspense>
      </CrashBoundary>
      <Toaster position="bottom-left" duration={6_000} toastOptions={{ unstyled: true, className: "toast" }} />
    </QueryClientProvider>
  );
}
