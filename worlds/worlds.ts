import type { World } from "../domain/world.js";

const loaders = {
  retail: async (): Promise<World> => (await import("./retail/world.js")).retail,
};

export type WorldName = keyof typeof loaders;
export const worldNames = Object.keys(loaders) as WorldName[];

export function loadWorld(name: WorldName): Promise<World> {
  return loaders[name]();
}
