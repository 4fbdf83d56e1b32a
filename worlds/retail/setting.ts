import type { Setting } from "../../domain/setting.js";

export const setting: Setting = {
  business: "an online department store in the United States",
  companyNames: ["Larch & Lantern", "Quillfield", "Harbor Nine", "Tamarack Supply", "Ostrow's"],
};
