export const styles: string = `
.ks-section [hidden] { display: none !important; }
.ks-section code, .ks-section .ks-mono { font: 12px/18px var(--ck-mono); overflow-wrap: anywhere; }
.ks-section .ck-notice .ck-grow { flex-basis: 200px; }
.ks-filters input { flex: 100 1 200px; }
.ks-filters select { flex: 1 1 96px; width: 96px; }
@media (max-width: 860px) { .ks-filters input { flex-basis: 100%; } }
.ks-pager { justify-content: center; }
.ks-pager input { width: 48px; text-align: center; }
.ks-section .ks-count { min-width: max-content; }
.ks-section .ks-facts { row-gap: 2px; }
.ks-facts > .ck-truncate { flex: 1 1 60px; }
.ks-hits mark { border-radius: 3px; background: color-mix(in srgb, var(--ck-warning) 30%, transparent); color: var(--ck-text); }

.ks-hits { margin: 0; padding: 0; list-style: none; }
.ks-hits button {
  display: flex; flex-direction: column; gap: 3px; width: 100%; padding: 8px; border: 0; border-radius: 8px;
  background: none; color: inherit; font: inherit; text-align: start; cursor: pointer;
}
.ks-hits button > * { max-width: 100%; }
.ks-hits button:hover { background: var(--ck-hover); }
.ks-hits li + li { border-top: 1px solid var(--ck-border); }
.ks-hits li { padding: 2px 0; }
.ks-title { font-weight: 600; }
.ks-snippet { display: -webkit-box; overflow: hidden; overflow-wrap: anywhere; -webkit-box-orient: vertical; -webkit-line-clamp: 2; }

.ks-status { flex: none; padding-top: 8px; border-top: 1px solid var(--ck-border); }
.ks-status summary { cursor: pointer; }
.ks-status dl { display: grid; grid-template-columns: max-content 1fr; gap: 4px 16px; max-height: 180px; margin: 8px 0 0; }
.ks-status dt { color: var(--ck-text-2); }
.ks-status dd { margin: 0; overflow-wrap: anywhere; }
.ks-status p { margin: 0 0 6px; }

.ks-article { padding: 0 8px; overflow-wrap: anywhere; }
.ks-article > header { gap: 6px; padding-bottom: 12px; border-bottom: 1px solid var(--ck-border); }
.ks-article h2 { margin: 0; font-size: 16px; line-height: 24px; font-weight: 600; }
.ks-article > header > code { font-size: 11px; }
.ks-markdown :is(h3, h4, h5, h6) { margin: 16px 0 4px; font-size: 13px; font-weight: 600; }
.ks-markdown h3 { font-size: 14px; }
.ks-markdown :is(p, ul, ol, pre, blockquote, table) { margin: 8px 0; }
.ks-markdown :is(ul, ol) { padding-left: 20px; }
.ks-markdown blockquote { padding-left: 10px; border-left: 3px solid var(--ck-border); color: var(--ck-text-2); white-space: pre-line; }
.ks-markdown code { padding: 1px 4px; border-radius: 4px; background: var(--ck-fill); }
.ks-markdown a { color: var(--ck-accent); text-decoration: underline; }
.ks-markdown hr { border: 0; border-top: 1px solid var(--ck-border); }
.ks-markdown table { border-collapse: collapse; }
.ks-markdown :is(th, td) { padding: 3px 8px; border: 1px solid var(--ck-border); }

.ks-editor .ck-field:has(textarea) { flex: 1; min-height: 120px; }
.ks-editor textarea.ck-input { resize: none; }

.ks-config > div { padding: 12px 0; }
.ks-config > div:first-child { padding-top: 4px; }
.ks-config > div + div { border-top: 1px solid var(--ck-border); }
.ks-config [role='alert'] { overflow-wrap: anywhere; }
.ks-config .ck-wrap { column-gap: 16px; }
.ks-pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(200px, 1fr)); gap: 12px; }
`
