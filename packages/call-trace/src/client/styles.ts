export const styles = `
.tr-launcher { position: absolute; top: 46px; right: 28px; }
.tr-launcher .ck-button { gap: 6px; height: 24px; color: var(--ck-text-2); }
.tr-launcher .ck-button[aria-expanded='true'] { color: var(--ck-accent); }
.tr-panel {
  --tr-top: 84px; position: absolute; top: var(--tr-top); right: 16px; display: flex; flex-direction: column;
  width: min(480px, 100% - 32px); min-height: 136px;
  overflow: hidden; border: 1px solid var(--ck-border); border-radius: 16px; background: var(--ck-surface);
  box-shadow: var(--ck-shadow);
}
.tr-panel > header { padding: 10px 8px 10px 12px; border-bottom: 1px solid var(--ck-border); }
.tr-panel > footer { flex: none; height: 34px; padding: 0 8px 0 14px; border-top: 1px solid var(--ck-border); }
.tr-panel > .ck-notice { margin: 8px 12px; }
.tr-panel > .ck-list { flex: auto; padding: 4px 0; }
.tr-row { --tr-line: color-mix(in srgb, var(--ck-text) 26%, var(--ck-surface)); display: flex; padding: 0 6px 0 10px; }
.tr-row[data-context='true'] .tr-call { opacity: 0.55; }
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
