"use strict";exports.id=2512,exports.ids=[2512],exports.modules={22512:((p,_,r)=>{r.r(_),r.d(_,{explain:()=>s});var o=r(62791),c=r(86041),e=r(6774);function s(t){const{syscall:i,stack:d}=t,f=t instanceof o.eb||t instanceof
c.j||i!==void 0;return process.stderr.write(`${(0,e.F0)(!f&&d||(0,o.bD)(t))}
`),t instanceof c.j?t.exitCode:void 0}}),62791:((p,_,r)=>{r.d(_,{$8:()=>c,Wz:()=>e,bD:()=>s,eb:()=>o});class o extends Error{name="UsageError"}class c extends o{problems;constructor(i){super(i.map(({file:d,
line:f,message:u})=>`${d}${f?`:${f}`:""}: ${u}`).join(`
`)),this.problems=i}}class e extends Error{name="ModelUnavailableError"}function s(t){return t?.message??String(t)}}),86041:((p,_,r)=>{r.d(_,{P:()=>e,j:()=>c});var o=r(48161);class c extends Error{exitCode;constructor(t){
super(`Stopped by ${t}`),this.exitCode=128+o.constants.signals[t]}}function e(){const s=new AbortController;for(const t of["SIGINT","SIGTERM","SIGHUP"])process.on(t,()=>{const i=new c(t);s.signal.aborted&&
process.exit(i.exitCode),s.abort(i)});return s.signal}}),6774:((p,_,r)=>{r.d(_,{F0:()=>f,jQ:()=>i,pq:()=>d});var o=r(13856);const c=/[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,
e=String.raw`\p{Default_Ignorable_Code_Point}`,s=new RegExp(String.raw`^([\t\p{Zs}${e}]*:)(?=${e}*:.*:${e}*:)`,"gmu"),t=new RegExp(String.raw`(#${e}*#${e}*(?:vso)?)\[`,"gu");function i(u){return u.replace(
c,n=>n==="\r"?"\\r":(0,o.Vg)(n))}function d(u){return u.replace(s,"$1\\").replace(t,"$1\\[")}function f(u){return d(i(u.replaceAll(`\r
`,`
`)))}}),13856:((p,_,r)=>{r.d(_,{AF:()=>f,OW:()=>o,Vg:()=>u,Vk:()=>i,dj:()=>e,e1:()=>d,qF:()=>c,to:()=>t});function o(n){return typeof n=="object"&&n!==null&&!Array.isArray(n)}function c(n){try{return JSON.
parse(n)}catch{return}}function e(n,a=0){return JSON.stringify(s(n),null,a)}function s(n){return Array.isArray(n)?n.map(s):!o(n)||typeof n.toJSON=="function"?n:Object.fromEntries(Object.keys(n).sort().
map(a=>[a,s(n[a])]))}function t(n,a){return typeof n=="string"?a(n):Array.isArray(n)?n.map(E=>t(E,a)):o(n)?Object.fromEntries(Object.entries(n).map(([E,g])=>[E,t(g,a)])):n}function i(n,a){return e(n)===
e(a)}function d(n){return typeof n=="string"?n:JSON.stringify(n)}function f(n){return JSON.stringify(n).slice(1,-1)}function u(n){return`\\u${n.charCodeAt(0).toString(16).padStart(4,"0")}`}})};
