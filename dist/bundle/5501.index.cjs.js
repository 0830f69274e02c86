"use strict";exports.id=5501,exports.ids=[5501],exports.modules={75501:((S,O,s)=>{s.r(O),s.d(O,{explain:()=>_});var u=s(6667),d=s(78552),i=s(99890);function _(e){const{syscall:c,stack:y}=e,E=e instanceof d.eb||e instanceof
i.j||c!==void 0;return process.stderr.write(`${(0,u.F0)(!E&&y||(0,d.bD)(e))}
`),e instanceof i.j?e.exitCode:void 0}}),6667:((S,O,s)=>{s.d(O,{F0:()=>E,jQ:()=>c,pq:()=>y});var u=s(59553);const d=/[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,i=String.
raw`\p{Default_Ignorable_Code_Point}`,_=new RegExp(String.raw`^([\t\p{Zs}${i}]*:)(?=${i}*:.*:${i}*:)`,"gmu"),e=new RegExp(String.raw`(#${i}*#${i}*(?:vso)?)\[`,"gu");function c(g){return g.replace(d,I=>I===
"\r"?"\\r":(0,u.Vg)(I))}function y(g){return g.replace(_,"$1\\").replace(e,"$1\\[")}function E(g){return y(c(g.replaceAll(`\r
`,`
`)))}}),59553:((S,O,s)=>{s.d(O,{AF:()=>$,BD:()=>T,D7:()=>d,Im:()=>_,OW:()=>u,Of:()=>i,QR:()=>g,Vg:()=>j,Vk:()=>C,Xd:()=>w,__:()=>N,ak:()=>A,dj:()=>c,e1:()=>D,qF:()=>e,to:()=>I,w4:()=>m,yO:()=>x});function u(n){
return typeof n=="object"&&n!==null&&!Array.isArray(n)}function d(n){return u(n)?n:{}}function i(n){return Array.isArray(n)?n:[]}function _(n){return typeof n=="object"&&n!==null&&Object.keys(n).length===
0}function e(n){try{return JSON.parse(n)}catch{return}}function c(n,t=0){return JSON.stringify(y(n),null,t)}function y(n){if(Array.isArray(n))return n.map(y);if(!u(n)||typeof n.toJSON=="function")return n;
const t=Object.hasOwn(n,"__proto__")?Object.create(null):{};for(const r of Object.keys(n).sort())t[r]=y(n[r]);return t}const E=256;function g(n,t,r=`
`){const f=typeof n=="object"&&n?(Array.isArray(n)?n:Object.keys(n)).length:0,a=`${r}  `;if(f===0)t(JSON.stringify(n));else if(Array.isArray(n)){for(let o=0;o<f;o+=E){const p=c(n.slice(o,o+E),2).slice(
1,-2);t((o>0?",":"[")+(r===`
`?p:p.replaceAll(`
`,r)))}t(`${r}]`)}else{const o=Object.keys(Object.fromEntries(Object.keys(n).sort().map(p=>[p,0])));for(const[p,l]of o.entries())t(`${p>0?",":"{"}${a}${JSON.stringify(l)}: `),g(n[l],t,a);t(`${r}}`)}}function I(n,t){
return typeof n=="string"?t(n):Array.isArray(n)?n.map(r=>I(r,t)):u(n)?Object.fromEntries(Object.entries(n).map(([r,f])=>[r,I(f,t)])):n}function C(n,t){return c(n)===c(t)}function D(n){return typeof n==
"string"?n:JSON.stringify(n)}function $(n){return JSON.stringify(n).slice(1,-1)}function j(n){return`\\u${n.charCodeAt(0).toString(16).padStart(4,"0")}`}const b=String.raw`\u0000\u0000`,M=/"\\u0000\\u0000([^"]+)"/g,
P=new RegExp(String.raw`\d`.repeat(16)),R=/(?<![\w.+>-])-?\d{16,}(?![\d.eE<])/g;function A(n,t,r){let f=n.indexOf('"'),a=!1;return n.replace(t,(o,p)=>{for(;f!==-1&&f<p;f=n.indexOf('"',f+1)){let l=0;for(;n[f-
l-1]==="\\";)l++;l%2===0&&(a=!a)}return a?o:r(o)})}function m(n){return`"${b}${n}"`}function N(n,t="$1"){return n.includes(b)?n.replace(M,t):n}function w(n){return P.test(n)}function x(n,t){return w(n)?
A(n,R,r=>Number.isSafeInteger(Number(r))?r:t(r)):n}function T(n,t){const r=x(n,m);if(r.length===n.length)return;const f=t.reduce((o,p)=>u(o)?o[p]:void 0,e(r)),a=JSON.stringify(f??null);return a.includes(
b)?N(a):void 0}}),99890:((S,O,s)=>{s.d(O,{P:()=>i,j:()=>d});var u=s(48161);class d extends Error{exitCode;constructor(e){super(`Stopped by ${e}`),this.exitCode=128+u.constants.signals[e]}}function i(){
const _=new AbortController;for(const e of["SIGINT","SIGTERM","SIGHUP"])process.on(e,()=>{const c=new d(e);_.signal.aborted&&process.exit(c.exitCode),_.abort(c)});return _.signal}})};
