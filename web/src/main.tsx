import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import "./ui/displays.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { queries } from "./api";
import { Routes } from "./routes";
import { LeavingGuard } from "./shell/LeavingGuard";
import { Shell } from "./shell/Shell";

createRoot(document.getElementById("root")!).render(
  <StrictMode>
    <QueryClientProvider client={queries}>
      <LeavingGuard>
        <Shell>
          <Routes />
        </Shell>
      </LeavingGuard>
    </QueryClientProvider>
  </StrictMode>,
);
