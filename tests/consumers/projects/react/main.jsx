import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { Game } from "./Game.tsx";

createRoot(document.getElementById("app")).render(
  <StrictMode>
    <Game />
  </StrictMode>,
);
