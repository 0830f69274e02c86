"use strict";exports.id=9634,exports.ids=[9634],exports.modules={10886:(($,f,n)=>{n.d(f,{j:()=>m,v:()=>u});var s=n(77598),t=n(73024),l=n(76760);function u(d,a){(0,t.mkdirSync)((0,l.dirname)(d),{recursive:!0});const c=`${d}\
.${(0,s.randomUUID)()}.tmp`;(0,t.writeFileSync)(c,a),(0,t.renameSync)(c,d)}function m(d,a){const c=(0,l.join)(d,a);if((0,t.existsSync)(c))return c;const P=!(0,t.existsSync)(d)||(0,t.readdirSync)(d).length===
0;return(0,t.mkdirSync)(c,{recursive:!0}),(0,t.writeFileSync)((0,l.join)(P?d:c,".gitignore"),`*
`),c}}),56893:(($,f,n)=>{n.d(f,{q:()=>t});var s=n(62791);async function t(l,u,m){const{parseRecord:d}=await n.e(8454).then(n.bind(n,48454));try{const a=u();return a===void 0?void 0:d(a)}catch(a){m(`Sk\
ipped the stored run ${l}: ${(0,s.bD)(a)}`);return}}}),23528:(($,f,n)=>{n.d(f,{u:()=>s});const s=200}),19634:(($,f,n)=>{n.r(f),n.d(f,{newestIn:()=>F,withHistory:()=>g});var s=n(73024),t=n(76760),l=n(76623),
u=n(10886),m=n(56893),d=n(23528);const a=".partial.json";function c(y,i,j){const r=(0,t.join)(y,i),v=()=>((0,s.existsSync)(r)?(0,s.readdirSync)(r):[]).filter(e=>e.endsWith(".json")).sort().reverse(),E=e=>(0,m.
q)((0,t.join)(r,e),()=>P((0,t.join)(r,e)),j);return{async save(e){(0,u.j)(y,i);const h=new Date(e.ended_at).toISOString().replaceAll(":","-");(0,u.v)((0,t.join)(r,`${h}_${e.run_id}${e.partial?a:".json"}`),
JSON.stringify(e));const S=v().filter(D=>D.endsWith(a)===e.partial).slice(d.u);for(const D of S)await E(D)&&(0,s.rmSync)((0,t.join)(r,D),{force:!0})},async find(e){const h=v().find(S=>S.includes(`_${e}`));
return h===void 0?void 0:E(h)},async*newestFirst(){for(const e of v()){const h=await E(e);h&&(yield h)}},close(){}}}function P(y){try{return(0,s.readFileSync)(y,"utf8")}catch(i){if(i.code==="ENOENT")return;
throw i}}var I=n(62791),T=n(42873),p=n(56147),x=n(91928);const M=4;async function g(y,i,j){const{cwd:r,settings:v}=y,E=(0,T.j)(i),e=(0,t.resolve)(r,v.history_dir),h=c(e,"bases",E),S=v.db?(await n.e(5449).
then(n.bind(n,25449))).openSqliteStore((0,t.resolve)(r,v.db),r,E):c(e,"runs",E),D={bases:h,save:o=>S.save(o).catch(w=>i(`The run could not be stored: ${(0,I.bD)(w)}`)),find:async o=>o.length<M?void 0:
await S.find(o)??h.find(o),async load(o){const w=(0,t.resolve)(r,(0,x.projectPath)(r,o));if((0,s.existsSync)(w)&&(0,s.statSync)(w).isFile())return A(w,o);const O=await D.find(o);if(O)return O;throw new I.
eb(`"${o}" is neither a record's path nor the id of a run in ${v.db??v.history_dir}.`)},newest:(o=()=>!0)=>F(S,o),async before(o,w){const O=[];if(w<1)return O;for await(const R of S.newestFirst())if(R.
ended_at<=o.ended_at&&O.push(...(0,l.K)(o,[R]).map(p.lj)),O.length===w)break;return O}};return j(D).finally(S.close)}async function F(y,i){for await(const j of y.newestFirst())if(i(j))return j}async function A(y,i){
const{parseRecord:j}=await n.e(8454).then(n.bind(n,48454));try{return j(new TextDecoder().decode((0,s.readFileSync)(y)))}catch(r){throw new I.eb(`Cannot read ${i}: ${(0,I.bD)(r)}`)}}}),42873:(($,f,n)=>{
n.d(f,{j:()=>s});function s(t){const l=new Set;return u=>{l.has(u)||t(u),l.add(u)}}})};
