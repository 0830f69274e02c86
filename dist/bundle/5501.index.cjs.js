"use strict";exports.id=5501,exports.ids=[5501],exports.modules={75501:((S,a,o)=>{o.r(a),o.d(a,{explain:()=>p});var _=o(6667),d=o(78552),c=o(99890);function p(e){const{syscall:f,stack:O}=e,E=e instanceof d.eb||e instanceof
c.j||f!==void 0;return process.stderr.write(`${(0,_.F0)(!E&&O||(0,d.bD)(e))}
`),e instanceof c.j?e.exitCode:void 0}}),6667:((S,a,o)=>{o.d(a,{F0:()=>E,jQ:()=>f,pq:()=>O});var _=o(59553);const d=/[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,c=String.
raw`\p{Default_Ignorable_Code_Point}`,p=new RegExp(String.raw`^([\t\p{Zs}${c}]*:)(?=${c}*:.*:${c}*:)`,"gmu"),e=new RegExp(String.raw`(#${c}*#${c}*(?:vso)?)\[`,"gu");function f(g){return g.replace(d,l=>l===
"\r"?"\\r":(0,_.Vg)(l))}function O(g){return g.replace(p,"$1\\").replace(e,"$1\\[")}function E(g){return O(f(g.replaceAll(`\r
`,`
`)))}}),59553:((S,a,o)=>{o.d(a,{AF:()=>j,BD:()=>J,D7:()=>d,Im:()=>p,OW:()=>_,Of:()=>c,QR:()=>g,Vg:()=>M,Vk:()=>D,Xd:()=>x,__:()=>w,ak:()=>m,dj:()=>f,e1:()=>$,qF:()=>e,to:()=>b,w4:()=>N,yO:()=>C});function _(n){
return typeof n=="object"&&n!==null&&!Array.isArray(n)}function d(n){return _(n)?n:{}}function c(n){return Array.isArray(n)?n:[]}function p(n){return typeof n=="object"&&n!==null&&Object.keys(n).length===
0}function e(n){try{return JSON.parse(n)}catch{return}}function f(n,t=0){return JSON.stringify(O(n),null,t)}function O(n){if(Array.isArray(n))return n.map(O);if(!_(n)||typeof n.toJSON=="function")return n;
const t=Object.hasOwn(n,"__proto__")?Object.create(null):{};for(const r of Object.keys(n).sort())t[r]=O(n[r]);return t}const E=256;function g(n,t,r=`
`){const s=typeof n=="object"&&n?(Array.isArray(n)?n:Object.keys(n)).length:0,u=`${r}  `;if(s===0)t(JSON.stringify(n));else if(Array.isArray(n)){for(let i=0;i<s;i+=E)t((i>0?",":"[")+l(n.slice(i,i+E),(r.
length-1)/2));t(`${r}]`)}else{const i=Object.keys(Object.fromEntries(Object.keys(n).sort().map(y=>[y,0])));for(const[y,I]of i.entries())t(`${y>0?",":"{"}${u}${JSON.stringify(I)}: `),g(n[I],t,u);t(`${r}\
}`)}}function l(n,t){let r=n;for(let u=0;u<t;u++)r=[r];const s=t*(t+3);return f(r,2).slice(s+1,-(s+2))}function b(n,t){return typeof n=="string"?t(n):Array.isArray(n)?n.map(r=>b(r,t)):_(n)?Object.fromEntries(
Object.entries(n).map(([r,s])=>[r,b(s,t)])):n}function D(n,t){return f(n)===f(t)}function $(n){return typeof n=="string"?n:JSON.stringify(n)}function j(n){return JSON.stringify(n).slice(1,-1)}function M(n){
return`\\u${n.charCodeAt(0).toString(16).padStart(4,"0")}`}const A=String.raw`\u0000\u0000`,P=/"\\u0000\\u0000([^"]+)"/g,R=new RegExp(String.raw`\d`.repeat(16)),T=/(?<![\w.+>-])-?\d{16,}(?![\d.eE<])/g;
function m(n,t,r){let s=n.indexOf('"'),u=!1;return n.replace(t,(i,y)=>{for(;s!==-1&&s<y;s=n.indexOf('"',s+1)){let I=0;for(;n[s-I-1]==="\\";)I++;I%2===0&&(u=!u)}return u?i:r(i)})}function N(n){return`"${A}${n}\
"`}function w(n,t="$1"){return n.includes(A)?n.replace(P,t):n}function x(n){return R.test(n)}function C(n,t){return x(n)?m(n,T,r=>Number.isSafeInteger(Number(r))?r:t(r)):n}function J(n,t){const r=C(n,
N);if(r.length===n.length)return;const s=t.reduce((i,y)=>_(i)?i[y]:void 0,e(r)),u=JSON.stringify(s??null);return u.includes(A)?w(u):void 0}}),99890:((S,a,o)=>{o.d(a,{P:()=>c,j:()=>d});var _=o(48161);class d extends Error{exitCode;constructor(e){
super(`Stopped by ${e}`),this.exitCode=128+_.constants.signals[e]}}function c(){const p=new AbortController;for(const e of["SIGINT","SIGTERM","SIGHUP"])process.on(e,()=>{const f=new d(e);p.signal.aborted&&
process.exit(f.exitCode),p.abort(f)});return p.signal}})};
