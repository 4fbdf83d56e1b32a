import type { Tree } from "./tree.js";
import { treeLimits } from "./tree-limits.js";

type Place = { parent?: Place; children: Map<string, Place>; target?: string };

const leadsOut = "a link that leads out of the folder";
// Linux gives up after 40 links and macOS after 32.
const mostHops = 32;

/** Resolves each link as a kernel would, within the tree, and says why the unsafe ones are so. */
export function linkFaults(tree: Tree): Map<string, string> {
  const root: Place = { children: new Map() };
  const places = tree.map((entry) => ({ entry, place: placeAt(root, entry.path) }));
  const links = places.flatMap(({ entry, place }) => {
    if (entry.kind !== "link") return [];
    place.target = entry.target;
    return [{ path: entry.path, place }];
  });
  const ambiguous = ambiguousLinks([root]);
  const faults = new Map<string, string>();
  for (const { path, place } of links) {
    const fault = follow(place, ambiguous);
    if (fault) faults.set(path, fault);
  }
  return faults;
}

function placeAt(root: Place, path: string): Place {
  let place = root;
  for (const name of path.split("/")) {
    const child = place.children.get(name) ?? { parent: place, children: new Map() };
    place.children.set(name, child);
    place = child;
  }
  return place;
}

// Where the host ignores case, as macOS does, names that differ only in case are one name. A link
// that has such a twin, or lies below one, would not resolve there as it does here.
function ambiguousLinks(twins: Place[], found = new Set<Place>()): Set<Place> {
  const groups = new Map<string, Place[]>();
  for (const [name, child] of twins.flatMap((place) => [...place.children])) {
    const folded = name.normalize("NFKD").toUpperCase().toLowerCase();
    const group = groups.get(folded) ?? [];
    group.push(child);
    groups.set(folded, group);
  }
  for (const group of groups.values()) {
    for (const place of group) if (group.length > 1 && place.target !== undefined) found.add(place);
    ambiguousLinks(group, found);
  }
  return found;
}

function follow(link: Place, ambiguous: ReadonlySet<Place>): string | undefined {
  const ahead: string[] = [];
  let place: Place | undefined = link;
  let hops = 0;
  while (place) {
    if (place.target !== undefined) {
      const { target } = place;
      if (ambiguous.has(place)) return "a link whose name differs from another only in case";
      if (target.startsWith("/")) return leadsOut;
      if (!isPortable(target)) return "a link that not every file system can hold";
      if (++hops > mostHops) return "a link that never resolves";
      ahead.push(...target.split("/").reverse());
      place = place.parent;
      continue;
    }
    const name = ahead.pop();
    if (name === undefined) return undefined;
    if (name === "..") place = place.parent;
    else if (name !== "" && name !== ".") {
      place = place.children.get(name);
      // A dangling link is harmless, unless it would climb from whatever takes the missing name.
      if (!place && !ahead.includes("..")) return undefined;
    }
  }
  return leadsOut;
}

function isPortable(target: string): boolean {
  const fits = target !== "" && Buffer.byteLength(target) <= treeLimits.pathBytes;
  return fits && !/[\0\\\uFFFD]/.test(target);
}
