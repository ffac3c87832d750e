// The tests of the source read the vocabulary, the dictionaries and the router as the build has prepared them.
import { shareWithBuild } from "../src/prepared.ts";

shareWithBuild();
