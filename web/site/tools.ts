// Loaded on first use, so that none of it delays the first result.
export { unpackLink } from "../share/link.js";
export { openFile, savedFile } from "../share/saved-file.js";
export { readStored } from "../share/stored.js";
export { openEmbed } from "./embed-dialog.js";
export { showEmbedded } from "./embedded.js";
export { openShare } from "./share-dialog.js";
