import type { Category } from "../records/products.js";

export const products: Record<Category, readonly string[]> = {
  electronics: [
    "Bluetooth Speaker",
    "Soundbar",
    "Dash Camera",
    "E-Reader",
    "Mesh Router",
    "Turntable",
  ],
  kitchen: ["Stand Mixer", "Espresso Maker", "Dutch Oven", "Knife Block", "Rice Cooker", "Blender"],
  furniture: ["Desk Chair", "Bookcase", "Side Table", "Bar Stool", "Shoe Bench", "Floor Mirror"],
  bedding: ["Down Duvet", "Linen Sheet Set", "Weighted Blanket", "Mattress Topper", "Wool Throw"],
  clothing: ["Rain Jacket", "Merino Sweater", "Hiking Boots", "Down Vest", "Bathrobe", "Parka"],
  toys: ["Train Set", "Dollhouse", "Balance Bike", "Robot Kit", "Play Tent", "Marble Run"],
  garden: ["Hedge Trimmer", "Fire Pit", "Hose Reel", "Patio Umbrella", "Compost Tumbler"],
  beauty: ["Hair Dryer", "Shaving Kit", "Skincare Set", "Curling Wand", "Facial Steamer"],
};

export const brands = ["Alder", "Brisa", "Corvo", "Dunmore", "Eskdale", "Fenn", "Halden", "Ivara"];

/** Other stores that sell the same products. */
export const rivals = {
  bargain_barn: "Bargain Barn",
  cartwell: "Cartwell",
  dealport: "Dealport",
  homestead_direct: "Homestead Direct",
  shoplark: "Shoplark",
} as const;

/** A product's name as a bot may write it, with or without the brand. */
export const productName = new RegExp(
  `\\b((${brands.join("|")}) )?(${Object.values(products).flat().join("|")})\\b`,
  "i",
);
