import type { Procedure } from "../../domain/procedure.js";
import { returnItem } from "./journeys/returns/procedure.js";

/** By journey name. The reference bot is bundled from here, so it holds no facts or staging. */
export const procedures: Record<string, Procedure> = {
  return_item: returnItem,
};
