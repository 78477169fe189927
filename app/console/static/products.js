// Which product a page is about: the address's, or else the latest tile's.

import { address, get, recipePath } from "./api.js";
import { recipeName } from "./format.js";
import { t } from "./language.js";
import { field, select } from "./parts.js";

export const productPage = (name, product, more) => address(`#/${name}`, { product, ...more });

/** A filter for its tiles. Those of the default recipe name no product. */
export const productTiles = (product) => (product === "default" ? {} : { product });

export async function chosenRecipe({ query, signal }) {
  const latest = async () => (await get("/tiles", { limit: 1 }, signal)).items[0]?.recipe.name ?? "default";
  const [all, product] = await Promise.all([get("/recipes", {}, signal), query.product ?? latest()]);
  return { all, recipe: await get(recipePath(product), {}, signal) };
}

/** Every class that a recipe can name, with its default threshold. */
export async function classesOf({ models }, signal) {
  const own = Object.assign({}, ...Object.values(models).map((model) => model.thresholds));
  return { ...own, ...(await get("/classes", {}, signal)), ...own };
}

export function productChoice({ go }, all, recipe) {
  const attributes = { name: "product", onchange: ({ target }) => go({ product: target.value }) || (target.value = recipe.name) };
  return field(t("Product"), select(attributes, all.map((each) => [each.name, recipeName(each)]), recipe.name));
}
