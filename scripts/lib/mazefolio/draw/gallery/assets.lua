-- The gallery's style and script, which go inside its page.
local assets = {}

assets.style = [[
* { box-sizing: border-box; }
html { scroll-padding-top: 4rem; }
body { margin: 0; background: #f6f4f0; color: #23263a;
  font: 17px/1.55 Lato, system-ui, sans-serif; }
.top, .legend, section, footer { padding-inline: max(1rem, 50% - 32rem); }
.top { background: #2b2e44; color: #e8e9f2; padding-block: 3rem 2rem; }
.top > p, section > p { max-width: 44rem; }
h1 { margin: 0; font-size: 2.8rem; line-height: 1.1; color: #fff; }
h2 { margin: 3rem 0 0; font-size: 1.9rem; }
h3 { margin: 0; font-size: 1.5rem; }
a { color: #b00d4b; text-decoration: none; }
a:hover { text-decoration: underline; }
nav p { display: flex; flex-wrap: wrap; gap: .35rem; margin: .9rem 0 0; font-size: .88rem; }
nav b { flex-basis: 100%; color: #ff9ec0; }
nav a { padding: .1rem .7rem; border-radius: 1rem; background: #444866; color: #fff; }
.legend { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: .1rem 1.2rem;
  margin: 0; padding-block: .6rem; list-style: none; font-size: .85rem; background: #fff;
  box-shadow: 0 1px 4px #0002; }
.legend i { display: inline-block; width: .9rem; height: .9rem; margin-right: .35rem;
  border: 1px solid #23263a; border-radius: 3px; vertical-align: -.12rem; }
article, .scroll, .samples { margin: 1.5rem 0; padding: 1.4rem 1.6rem; border-radius: 12px;
  background: #fff; box-shadow: 0 1px 3px #0002; overflow-wrap: break-word; }
article header { display: flex; justify-content: space-between; align-items: center; gap: 1rem; }
button { padding: .4rem 1.1rem; border: 0; border-radius: 2rem; background: #c40f53; color: #fff;
  font: inherit; font-weight: bold; white-space: nowrap; cursor: pointer; }
button:hover { background: #970b40; }
.summary { margin: 0 0 1rem; color: #5b6078; }
.films { display: grid; grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr)); gap: 1.2rem; }
.samples { display: grid; grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
  gap: 1.8rem 1.2rem; }
.samples b { display: block; color: #23263a; }
.samples code { display: block; background: none; font-size: .8em; }
.samples span { display: inline-block; }
figure { margin: 0; }
img { display: block; width: 100%; aspect-ratio: 1; object-fit: contain; }
figcaption, .missing, footer { color: #5b6078; font-size: .88rem; }
figcaption { text-align: center; }
.words { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
  gap: 0 2.5rem; }
.words p { white-space: pre-line; }
dl { display: grid; grid-template-columns: auto 1fr; gap: .3rem 1rem; align-content: start;
  margin-top: 1.15rem; font-size: .9rem; }
dt { font-weight: bold; }
dd { margin: 0; min-width: 0; }
code { padding: .05rem .3rem; border-radius: 4px; background: #f0eee9; font-size: .85em; }
.scroll { overflow-x: auto; }
table { width: 100%; min-width: 44rem; border-collapse: collapse; table-layout: fixed;
  font-size: .88rem; font-variant-numeric: tabular-nums; }
th, td { padding: .35rem 1rem .35rem 0; border-bottom: 1px solid #eceae4; text-align: left; }
td i { display: block; border-radius: 3px; background: #f0eee9; }
td b { display: block; height: .4rem; border-radius: 3px; background: #e0115f; }
footer { padding-block: 1rem 3rem; }
@media (max-width: 40rem) { .legend { position: static; } }
]]

assets.script = [[
// A GIF starts again only when it is loaded from a new address.
let plays = 0;
function replay(article) {
  plays += 1;
  for (const picture of article.querySelectorAll("img"))
    picture.src = picture.getAttribute("src").split("?")[0] + "?" + plays;
}
// Each plays once, so it starts afresh when the reader first comes to it.
const watcher = new IntersectionObserver((entries) => {
  for (const entry of entries.filter((each) => each.isIntersecting)) {
    watcher.unobserve(entry.target);
    replay(entry.target);
  }
}, { rootMargin: "0px 0px -30% 0px" });
for (const article of document.querySelectorAll("article")) {
  article.querySelector("button")?.addEventListener("click", () => replay(article));
  watcher.observe(article);
}
]]

return assets
