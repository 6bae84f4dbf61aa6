const layout = `
.ct-tab {
  container-type: inline-size; display: flex; flex: 1; flex-direction: column; gap: 8px; min-height: 0;
  padding: 8px 24px 10px; overflow: hidden auto;
}
.ct-tab b { font-weight: 500; }
.ct-tab .ck-button.ck-muted { color: var(--ck-text-2); }
.ct-body {
  display: grid; flex: 1; grid-template: minmax(0, 1fr) / 288px minmax(0, 1fr); gap: 20px; min-height: 300px;
  padding-top: 12px; border-top: 1px solid var(--ck-border);
}
.ct-side, .ct-main, .ct-panel { display: flex; flex-direction: column; gap: 8px; min-width: 0; min-height: 0; }
.ct-main { gap: 10px; padding-left: 20px; border-left: 1px solid var(--ck-border); }
.ct-panels { position: relative; flex: 1; min-height: 0; }
.ct-panel { position: absolute; inset: 0; }
.ct-panel[data-covered='true'] { visibility: hidden; }
.ct-reader:focus-visible { outline: none; }
.ct-tab-label { display: flex; align-items: center; gap: 6px; }
.ct-dot { flex: none; width: 8px; height: 8px; border-radius: 2px; }
.ct-chevron { fill: none; stroke: currentColor; stroke-width: 1.4; stroke-linecap: round; stroke-linejoin: round; }
.ct-tab .ct-link { color: var(--ck-accent); }
`

const chart = `
.ct-chart-card { display: flex; flex: none; flex-direction: column; gap: 2px; }
.ct-chart-card > header { gap: 0 4px; }
.ct-chart-card > header > h2 { margin-right: 6px; }
.ct-chart-card > header > span { min-width: max-content; }
.ct-chart { position: relative; height: clamp(108px, 30vh - 100px, 220px); border-radius: 8px; user-select: none; }
.ct-chart > svg { display: block; overflow: visible; }
.ct-chart text { fill: var(--ck-text-3); font-size: 11px; font-variant-numeric: tabular-nums; }
.ct-chart .ct-window-label { fill: var(--ck-text-2); stroke: var(--ck-page); stroke-width: 3px; paint-order: stroke; }
.ct-bars { shape-rendering: crispEdges; }
.ct-grid { stroke: var(--ck-border); stroke-opacity: 0.7; }
.ct-window { fill: none; stroke: var(--ck-text-3); stroke-dasharray: 4 3; }
.ct-hovered { fill: var(--ck-fill); }
.ct-selected { fill: color-mix(in srgb, var(--ck-accent) 20%, transparent); }
.ct-cursor { fill: var(--ck-accent); }
.ct-mark[data-mark='break'] { fill: var(--ck-danger); }
.ct-mark[data-mark='cut'] { fill: var(--ck-text-2); }
.ct-mark[data-mark='failure'] { stroke: var(--ck-warning); stroke-width: 2; stroke-linecap: round; }
.ct-tooltip {
  position: absolute; top: 0; z-index: 2; width: max-content; min-width: 190px; padding: 8px 10px; translate: 16px;
  border: 1px solid var(--ck-border); border-radius: 10px; background: var(--ck-surface); box-shadow: var(--ck-shadow);
  pointer-events: none;
}
.ct-tooltip[data-flipped='true'] { translate: calc(-100% - 16px); }
.ct-line { display: flex; align-items: center; gap: 6px; }
`

const summary = `
.ct-picker { display: flex; align-items: center; gap: 6px; white-space: nowrap; }
.ct-steps { display: flex; }
.ct-tab .ct-call-number { flex: none; width: 48px; padding: 0 4px; text-align: center; font-variant-numeric: tabular-nums; }
.ct-summary { display: flex; flex-direction: column; gap: 10px; min-height: 0; margin: 0 -8px; padding: 0 8px; overflow: hidden auto; }
.ct-total { display: flex; align-items: baseline; gap: 6px; }
.ct-total > b { font-size: 22px; line-height: 28px; }
.ct-total > .ck-badge { align-self: center; }
.ct-subheading { display: flex; align-items: center; justify-content: space-between; margin-bottom: 2px; }
.ct-subheading > h3 { margin: 0; font: inherit; font-weight: 500; }
.ct-usage { display: grid; grid-template-columns: auto auto; gap: 0 16px; margin: 0; font-size: 12px; }
.ct-usage > div { display: flex; justify-content: space-between; gap: 6px; white-space: nowrap; }
.ct-usage dt { color: var(--ck-text-2); }
.ct-usage dd { margin: 0; }
.ct-usage dd[data-missing='true'] { color: var(--ck-text-3); }
.ct-share, .ct-row-button { padding: 0; border: 0; border-radius: 8px; background: none; color: inherit; font: inherit; text-align: left; cursor: pointer; }
.ct-share { display: flex; align-items: center; gap: 8px; width: calc(100% + 12px); height: 22px; margin: 0 -6px; padding: 0 6px; border-radius: 6px; }
.ct-share:hover, .ct-row-button:hover { background: var(--ck-hover); }
.ct-share[aria-pressed='true'] { background: var(--ck-selected); }
.ct-notes { color: var(--ck-text-3); font-size: 11px; line-height: 16px; }
.ct-notes p { margin: 0 0 2px; }
`

const panels = `
.ct-filter { flex: 1 1 140px; }
.ct-item { display: flex; align-items: center; gap: 8px; min-height: 30px; padding: 0 8px; }
.ct-item-name { display: flex; flex: 1; align-items: baseline; gap: 8px; min-width: 0; }
.ct-item-kind { flex: none; color: var(--ck-text-3); font-size: 12px; }
.ct-item-source { flex: 0 4 auto; color: var(--ck-text-3); font: 11px/18px var(--ck-mono); }
.ct-section { padding: 6px 8px 0; color: var(--ck-text-2); font-size: 12px; font-weight: 500; }
.ct-meter { display: flex; flex: none; width: 16%; height: 6px; overflow: hidden; border-radius: 3px; background: var(--ck-fill); }
.ct-meter > i:first-child { min-width: 2px; }
.ct-tokens, .ct-percent { flex: none; text-align: right; font-variant-numeric: tabular-nums; }
.ct-tokens { min-width: 52px; }
.ct-percent { width: 36px; color: var(--ck-text-3); font-size: 12px; }
.ct-change-type { display: flex; flex: none; width: 64px; }
.ct-kinds { display: flex; flex-wrap: wrap; justify-content: flex-end; gap: 4px; max-width: 50%; padding: 4px 0; }
.ct-row-button { display: block; width: 100%; }
.ct-verdict {
  display: flex; flex: none; align-items: center; gap: 16px; padding: 10px 14px; border-radius: 12px;
  background: color-mix(in srgb, var(--ck-tone) 9%, transparent); overflow-wrap: anywhere;
}
.ct-verdict p, .ct-saving p { margin: 0; color: var(--ck-text-2); }
.ct-rebilled { display: flex; flex: none; flex-direction: column; align-items: flex-end; }
.ct-rebilled > b { font-size: 18px; line-height: 24px; }
.ct-saving + .ct-saving { margin-top: 8px; padding-top: 12px; border-top: 1px solid var(--ck-border); }
.ct-saving > header, .ct-saving > p { padding: 0 8px 2px; }
.ck-code.ct-diff { padding: 8px 0; }
.ct-diff > div { display: grid; grid-template-columns: 18px minmax(0, 1fr); padding: 0 10px; }
.ct-diff > div > :first-child { user-select: none; }
.ct-diff > [data-type='added'] { background: color-mix(in srgb, var(--ck-success) 16%, transparent); }
.ct-diff > [data-type='removed'] { background: color-mix(in srgb, var(--ck-danger) 14%, transparent); }
.ct-diff > [data-type='gap'] { color: var(--ck-text-3); }
`

const narrow = `
@container (max-width: 760px) {
  .ct-body { display: flex; flex: none; flex-direction: column; gap: 12px; }
  .ct-main { height: 460px; padding: 0; border: 0; }
  .ct-verdict { flex-wrap: wrap; gap: 8px 16px; }
  .ct-verdict > :first-child { flex-basis: 100%; }
}
`

export const styles: string = layout + chart + summary + panels + narrow
