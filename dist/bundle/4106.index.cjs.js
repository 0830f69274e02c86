"use strict";exports.id=4106,exports.ids=[4106,3102],exports.modules={40848:((T,M,s)=>{s.d(M,{N:()=>S});var O=s(85725),a=s(54090),E=s(50110);const u=2,_=200,e=400,D=400;function S(t,o){if(t===o)return"";const{removed:r,
added:n}=h(m(t),m(o)),c={context:u,maxEditLength:D},f=(0,O.YB)("","",I(r),I(n),"","",c)?.hunks.flatMap((p,P)=>P===0?p.lines:["@@",...p.lines])??[...l(r,_/4,"-"),...l(n,_/4,"+")];return l(i(f),_).join(
`
`)}const m=t=>t===""?[]:t.split(`
`),I=t=>t.map(o=>`${o}
`).join("");function h(t,o){const r=(0,a.Oy)(t,o),n=(0,a.Oy)(t.slice(r).reverse(),o.slice(r).reverse()),c=d=>d.slice(Math.max(0,r-u),d.length-n+u);return{removed:c(t),added:c(o)}}function l(t,o,r=""){
const n=t.slice(0,o).map(c=>r+c);return t.length>o?[...n,`@@ ${(0,E.U9)(t.length-o,"more line")} @@`]:n}function i(t){const o=new Map,r=[];return t.forEach((n,c)=>{n.startsWith("-")?r.push(c):n.startsWith(
"+")||(r.length=0);const d=n.startsWith("+")?r.shift():void 0;if(d===void 0)return;const f=(0,a.Oy)(n.slice(1),t[d]?.slice(1)??"");f<e*.75||o.set(c,f-40).set(d,f-40)}),t.map((n,c)=>{const d=o.get(c),f=d?
`${n[0]}\u2026${n.slice(d).replace(/^[\udc00-\udfff]/,"")}`:n;return(0,E.$Q)(f,e)})}}),61318:((T,M,s)=>{s.d(M,{E:()=>u});var O=s(86311);class a extends O.A{tokenize(e){return e.slice()}join(e){return e}removeEmpty(e){
return e}}const E=new a;function u(_,e,D){return E.diff(_,e,D)}}),73102:((T,M,s)=>{s.d(M,{w$:()=>e});var O=s(88532),a=s(56985),E=s(43759),u=s(94343);const _=O.xI("ZodMiniISODateTime",(i,t)=>{a.Ko.init(
i,t),u.zUr.init(i,t)});function e(i){return E.G1(_,i)}const D=null;function S(i){return core._isoDate(D,i)}const m=null;function I(i){return core._isoTime(m,i)}const h=null;function l(i){return core._isoDuration(
h,i)}})};
