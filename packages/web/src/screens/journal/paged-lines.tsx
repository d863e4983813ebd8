import { useInfiniteQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { type Asking, useCampaign } from "../../campaign/open-campaign.ts";
import { type Answer, call } from "../../client/call.ts";
import { Empty, Loaded } from "../../parts/states.tsx";
import { VirtualList } from "../../parts/virtual-list.tsx";

interface Lines {
  readonly events: Answer<"events">["events"];
  readonly entries: Answer<"entries">["entries"];
}

interface PagedLinesProps<Name extends keyof Lines> {
  readonly of: Name;
  readonly query: Asking<Name>;
  readonly whenEmpty: string;
  readonly children: (line: Lines[Name][number]) => ReactNode;
}

/** The log, a page at a time as the reader scrolls. */
export function PagedLines<Name extends keyof Lines>(props: PagedLinesProps<Name>): ReactNode {
  const { of, query, whenEmpty, children } = props;
  const { campaign, asOf } = useCampaign();
  const input = { ...query, campaign: campaign.id, asOf, limit: 100 };
  const log = useInfiniteQuery({
    queryKey: [`pages of ${of}`, input],
    queryFn: ({ pageParam: cursor, signal }) => call<keyof Lines>(of, { ...input, cursor }, { signal }),
    initialPageParam: "",
    getNextPageParam: ({ next }) => next,
  });
  const more = log.hasNextPage && !log.isFetching && !log.isError ? () => void log.fetchNextPage() : undefined;
  return (
    <Loaded to={log}>
      {({ pages }) => {
        const lines = pages.flatMap((page): Lines[Name][number][] => ("events" in page ? page.events : page.entries));
        if (lines.length === 0 && !log.hasNextPage) return <Empty>{whenEmpty}</Empty>;
        return (
          <div className="journal-page">
            <VirtualList title="Lines found" rows={lines} onEnd={more}>
              {children}
            </VirtualList>
          </div>
        );
      }}
    </Loaded>
  );
}
