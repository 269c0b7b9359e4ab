import { lazy } from "react";

// Each of these is fetched when it is first shown, which keeps the first load small.
export const Battlefield = lazy(() => import("../board/Battlefield.tsx"));
export const CharacterDialog = lazy(() => import("../sheet/CharacterDialog.tsx"));
export const RosterDialog = lazy(() => import("../sheet/RosterDialog.tsx"));
export const LibraryDialog = lazy(() => import("../library/LibraryDialog.tsx"));
export const InviteDialog = lazy(() => import("../joining/InviteDialog.tsx"));
export const SeatsDialog = lazy(() => import("../desk/SeatsDialog.tsx"));
export const SettingsDialog = lazy(() => import("../desk/SettingsDialog.tsx"));
export const LabDialog = lazy(() => import("../lab/LabDialog.tsx"));
export const SummaryDialog = lazy(() => import("../replay/SummaryDialog.tsx"));
export const FilesDialog = lazy(() => import("../replay/FilesDialog.tsx"));
