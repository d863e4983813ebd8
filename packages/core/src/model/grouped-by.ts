/** Items by one of their fields, in their order. Node 20 has no `Map.groupBy`. */
export function groupedBy<Item, Field extends keyof Item>(
  items: readonly Item[],
  field: Field,
): Map<Item[Field], [Item, ...Item[]]> {
  const groups = new Map<Item[Field], [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(item[field]);
    if (group) group.push(item);
    else groups.set(item[field], [item]);
  }
  return groups;
}
