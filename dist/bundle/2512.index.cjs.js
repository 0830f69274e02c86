"use strict";exports.id=2512,exports.ids=[2512],exports.modules={22512:((i,_,s)=>{s.r(_),s.d(_,{explain:()=>t});var r=s(62791),n=s(86041),c=s(6774);function t(e){const{syscall:o,stack:u}=e,d=e instanceof r.eb||e instanceof
n.j||o!==void 0;return process.stderr.write(`${(0,c.F0)(!d&&u||(0,r.bD)(e))}
`),e instanceof n.j?e.exitCode:void 0}}),62791:((i,_,s)=>{s.d(_,{$8:()=>n,Wz:()=>c,bD:()=>t,eb:()=>r});class r extends Error{name="UsageError"}class n extends r{problems;constructor(o){super(o.map(({file:u,
line:d,message:a})=>`${u}${d?`:${d}`:""}: ${a}`).join(`
`)),this.problems=o}}class c extends Error{name="ModelUnavailableError"}function t(e){return e?.message??String(e)}}),86041:((i,_,s)=>{s.d(_,{P:()=>c,j:()=>n});var r=s(48161);class n extends Error{exitCode;constructor(e){
super(`Stopped by ${e}`),this.exitCode=128+r.constants.signals[e]}}function c(){const t=new AbortController;for(const e of["SIGINT","SIGTERM","SIGHUP"])process.on(e,()=>{const o=new n(e);t.signal.aborted&&
process.exit(o.exitCode),t.abort(o)});return t.signal}}),6774:((i,_,s)=>{s.d(_,{F0:()=>d,Vg:()=>e,jQ:()=>o,pq:()=>u});const r=/[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,
n=String.raw`\p{Default_Ignorable_Code_Point}`,c=new RegExp(String.raw`^([\t\p{Zs}${n}]*:)(?=${n}*:.*:${n}*:)`,"gmu"),t=new RegExp(String.raw`(#${n}*#${n}*(?:vso)?)\[`,"gu");function e(a){return`\\u${a.
charCodeAt(0).toString(16).padStart(4,"0")}`}function o(a){return a.replace(r,l=>l==="\r"?"\\r":e(l))}function u(a){return a.replace(c,"$1\\").replace(t,"$1\\[")}function d(a){return u(o(a.replaceAll(
`\r
`,`
`)))}})};
