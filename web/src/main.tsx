import { createRoot } from "react-dom/client";
import { SWRConfig } from "swr";
import { send } from "./api.ts";
import { App } from "./app.tsx";

createRoot(document.getElementById("root") as HTMLElement).render(
  <SWRConfig value={{ fetcher: (path: string) => send("GET", path), shouldRetryOnError: false }}>
    <App />
  </SWRConfig>,
);
