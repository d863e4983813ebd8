import { keepPreviousData, QueryClient, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { address, campaignPath, type Query, request, unanswered } from "./request.ts";

/** What the server has said. Answers stay good until the live feed or a command says that the ledger has grown. */
export const cache: QueryClient = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: Number.POSITIVE_INFINITY,
      gcTime: 60_000,
      // The server is usually on this machine, so having no network says nothing about it.
      networkMode: "always",
      retry: (failures, error) => unanswered(error) && failures < 2,
    },
    mutations: { networkMode: "always" },
  },
});

/** The last answer stays on show while the next loads, and a request that nobody waits for is cancelled. */
export function useCached<Answer>(path: string, query: Query = {}, enabled = true): UseQueryResult<Answer> {
  return useQuery({
    queryKey: [path, query],
    queryFn: ({ signal }) => request<Answer>(address(path, query), { signal }),
    placeholderData: keepPreviousData,
    enabled,
  });
}

export async function refresh(campaign: string): Promise<void> {
  const path = `${campaignPath(campaign)}/`;
  await cache.invalidateQueries({ predicate: ({ queryKey }) => `${queryKey[0]}/`.startsWith(path) });
}
