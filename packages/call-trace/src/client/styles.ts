import { roomBesideTabs } from '@dsh-context-kit/dsh-adapter/browser/docking'
import { FLOATING_WIDTH } from './placement.ts'

export const styles: string = `
.tr-launcher { position: absolute; inset: 46px 0 auto; display: flex; justify-content: end; container-type: inline-size; pointer-events: none; }
.tr-launcher .ck-button { gap: 6px; height: 24px; margin-right: 28px; color: var(--ck-text-2); pointer-events: auto; }
.tr-launcher .ck-button[aria-expanded='true'] { color: color-mix(in srgb, var(--ck-accent) 80%, var(--ck-text)); }
@container (max-width: 640px) {
  .tr-launcher .ck-button { margin-right: 8px; }
  .tr-launcher span { display: none; }
}
${roomBesideTabs(16)}
.tr-panel { position: fixed; display: flex; flex-direction: column; border: 0 solid var(--ck-border); background: var(--ck-surface); }
.tr-panel:focus-visible { outline: none; }
.tr-panel[data-position='right'] { inset: 0 0 0 auto; border-left-width: 1px; }
.tr-panel[data-position='bottom'] { inset: auto 0 0; border-top-width: 1px; }
.tr-panel[data-position='floating'] {
  width: min(${FLOATING_WIDTH}px, 100%); min-height: 200px; overflow: hidden; border-width: 1px; border-radius: 16px;
  box-shadow: var(--ck-shadow);
}
.tr-edge { position: absolute; touch-action: none; user-select: none; }
.tr-edge:hover { background: var(--ck-selected); }
.tr-edge[aria-orientation='vertical'] { inset: 0 auto 0 -3px; width: 8px; cursor: col-resize; }
.tr-edge[aria-orientation='horizontal'] { inset: -3px 0 auto; height: 8px; cursor: row-resize; }
.tr-grip { padding: 3px 0; border: 0; background: none; color: inherit; font-family: inherit; cursor: move; touch-action: none; }
.tr-panel > header { gap: 2px; padding: 8px 8px 0 14px; }
.tr-filters { flex: none; gap: 6px; padding: 6px 12px 10px; border-bottom: 1px solid var(--ck-border); }
.tr-filters > input { flex: 2 1 max(150px, min(100% - 180px, 260px)); }
.tr-filters > select { flex: 1 1 130px; }
.tr-panel > .ck-state { min-height: 0; padding-block: 16px; overflow: auto; justify-content: safe center; }
.tr-panel[data-position='floating'] > .ck-state { flex: auto; }
.tr-panel mark { border-radius: 3px; background: color-mix(in srgb, var(--ck-warning) 30%, transparent); color: var(--ck-text); }
.tr-excerpt { grid-column: 1 / -1; }
.tr-panel > footer { flex: none; height: 34px; padding: 0 8px 0 14px; border-top: 1px solid var(--ck-border); }
.tr-panel > .ck-notice { margin: 8px 12px; }
.tr-panel > .ck-list { flex: auto; padding: 4px 0; }
.tr-row { --tr-line: color-mix(in srgb, var(--ck-text) 26%, var(--ck-surface)); display: flex; padding: 0 6px 0 10px; }
.tr-row[data-context='true'] .tr-call { color: var(--ck-text-2); }
.tr-row[data-context='true'] .tr-name { font-weight: 400; }
.tr-row[data-context='true'] :is(.tr-bar, .tr-node) { opacity: 0.45; }
.tr-rail, .tr-node { position: relative; flex: none; width: 18px; }
.tr-rail::before, .tr-rail::after, .tr-node::before, .tr-node::after { position: absolute; left: 8px; box-sizing: border-box; }
.tr-rail[data-continues='true']::before { content: ''; top: 0; bottom: 0; border-left: 1px solid var(--tr-line); }
.tr-rail[data-branch='true']::after {
  content: ''; top: 0; width: 12px; height: 15px; border: solid var(--tr-line); border-width: 0 0 1px 1px;
  border-bottom-left-radius: 7px;
}
.tr-node::before { content: ''; top: 10px; left: 4px; width: 9px; height: 9px; border-radius: 50%; background: var(--ck-tone); }
.tr-node[data-parent='true']::after { content: ''; top: 22px; bottom: 0; border-left: 1px solid var(--tr-line); }
.tr-call {
  display: grid; grid-template-columns: minmax(0, 1fr) 76px 8px; align-items: center; column-gap: 10px; width: 100%;
  padding: 4px 8px 4px 6px; border: 0; border-radius: 8px; background: transparent; color: inherit; font: inherit;
  text-align: left; cursor: pointer;
}
.tr-call::after {
  content: ''; grid-area: 1 / 3 / 3; width: 5px; height: 5px; border: solid var(--ck-text-3); border-width: 0 1.5px 1.5px 0;
  rotate: -45deg;
}
.tr-call[aria-expanded='true']::after { rotate: 45deg; }
.tr-call:hover { background: var(--ck-hover); }
.tr-name { flex: none; max-width: 60%; font-weight: 600; }
.tr-subject { font: 12px/20px var(--ck-mono); }
.tr-duration { text-align: right; }
.tr-bar { height: 4px; border-radius: 2px; background: var(--ck-fill); }
.tr-bar > span { display: block; min-width: 3px; height: 100%; border-radius: 2px; background: var(--ck-tone); }
.tr-detail { padding: 0 8px 8px 6px; }
.tr-detail h4 { margin: 6px 0 2px; color: var(--ck-text-2); font-size: 12px; font-weight: 500; }
.tr-detail p { margin: 4px 0 0; overflow-wrap: anywhere; }
.tr-detail .ck-code { max-height: 200px; }
@media (prefers-reduced-motion: no-preference) {
  .tr-row[data-status='running'] .tr-node::before { animation: tr-pulse 0.8s infinite alternate; }
}
@keyframes tr-pulse { to { opacity: 0.3; } }
`
