import { manualEntry } from "../../tools/packs/journal.ts";

export default manualEntry("self-check");
