"use strict";exports.id=7546,exports.ids=[7546],exports.modules={17546:((b,M,n)=>{n.r(M),n.d(M,{lookAtServers:()=>V});var g=n(48161),p=n(86531),B=n(52396),h=n(76071),K=n(31589),L=n(59553),I=n(14229),U=n(61980),A=n(
80844),R=n(75495),W=n(2657),j=n(48715),w=n(52045),T=n(59706),z=n(27851),N=n(56247),Q=n(85623);const S=2e3;async function V(s,r,t,o){const c=o.catch(()=>{}),i=s.servers.map(e=>F(e,s,t)),a=new Map,f=async e=>{
await r.answers(e.servers[0],c)&&a.set(e,await y(e,r,t))},E=(0,g.availableParallelism)(),_=await Promise.all(i.map(e=>Z(e,t))),u=i.filter((e,l)=>_[l]);await Promise.all([c,(0,I.Qt)(u,E,f)]),await(0,I.
Qt)(i.filter(e=>!u.includes(e)),E,f);for(const[e,l]of a){const v=e.servers[0].spec.command===void 0,m=l&&(a.size>1||u.length>0||v)&&$(l)?await y(e,r,t):l;await G(e,r,t),m&&H(m,e,r,t)}}function F(s,{cases:r},t){
const o=r.filter(({servers:i,fixture:a})=>i.includes(s)&&(0,U.N3)(a,t).length===0),{fixture:c}=o.find(i=>!(0,A.fe)(i.fixture))??o[0]??{fixture:(0,K.DI)(s.id)};return{fixture:{...c,steps:[],roots:void 0},
servers:[s]}}async function Z(s,r){const{isolation:t,concurrency:o=1}=r.settings,{command:c,url:i}=s.servers[0].spec;return c!==void 0&&(i===void 0||(0,Q.wy)("port",i))&&t==="fresh"&&o!==1||(0,w.aR)(s,
r)}function $({legacy:s,modern:r,second:t,anonymous:o,wasLost:c}){const i=r?.contract&&!s?.revision,a=((0,p.c2)(o?.error)??500)<500;return c||[r,t,i?{}:s,a?{}:o].some(E=>E?.error)}async function y(s,r,t){
const[o]=s.servers,{protocol_version:c="",startup_ms:i,starts:a,outlives_input:f}=r.recordOf(o),{visitServer:E}=await Promise.all([n.e(8343),n.e(9148),n.e(7562),n.e(1035),n.e(9852)]).then(n.bind(n,27214)),
{surroundings:_,close:u}=await(0,N.E)(s,t);try{const e=(0,T.Fq)(o,_),l=await E({spec:e,revision:c,launch:()=>(0,z.lu)(e,t,_),capable:(0,A.Zb)({acceptsAll:!0},{tmp:_.tmp,cwd:t.cwd})??{},limits:{timeout:e.
startup_timeout??t.settings.timeout,signal:t.signal},patience:S+Math.round(5*i/a),isExitKnown:f!==void 0});l||t.notice(`The rate limit of ${o.id} kept it from being met as other clients meet it.`);const v=[
void 0,...l?.ports??[]].map(O=>(0,T.cr)(t,_,O));return l&&{...l,literals:Object.assign({},...v)}}catch(e){return t.signal.throwIfAborted(),{...{[(0,h.oy)(c)?"modern":"legacy"]:{error:e}},ports:[],wasLost:!0,
literals:{}}}finally{await u()}}async function G(s,r,t){if(r.recordOf(s.servers[0]).contract)return;await(await(0,j.U3)(r,t)(s).catch(()=>{}))?.release(!0)}function H(s,{servers:[r],fixture:t},o,c){const i=o.
recordOf(r),{contract:a,protocol_version:f}=i;if(!a)return;const{redactor:E,mask:_}=c,[u,e]=(0,h.oy)(f)?[s.modern,s.legacy]:[s.legacy,s.modern],l=d=>(0,R.x)(d,E,{literals:s.literals,patterns:_,at:Date.
now()}),v=u?.contract&&l(u.contract).views,O=d=>{const D=new Set((0,B.sy)(d)),C=(d.views?.length?d.views:v)?.filter(({uri:x})=>D.has(x));return{...d,views:C?.length?C:void 0}},m=J(a,o.listedOn(r,t.files)??
a);i.contract=O(a);const P=d=>{if(d?.error)return{error:(0,W.Wo)(d.error,E),http_status:(0,p.c2)(d.error)};if(!d?.contract)return d&&{};const D=O((0,R.t)(l(d.contract),m));return(0,L.Vk)(D,i.contract)?
{}:{contract:D}},X=e===s.modern||e?.revision!==void 0,Y=[...s.revisions??[],s.modern?.revision??[],f??[]].flat();i.looks={capable:P(u),other_generation:X?P(e):void 0,second_session:P(s.second),anonymous:P(
s.anonymous),revisions:s.revisions&&u?.revision?[...new Set(Y)].sort():void 0},i.outlives_input??=s.outlivesInput}function J(s,r){const t=(o,c,i)=>{const a=new Set(c.map(i));return o.filter(f=>!a.has(
i(f)))};return{capabilities:{},tools:t(s.tools,r.tools,({name:o})=>o),prompts:t(s.prompts,r.prompts,({name:o})=>o),resources:t(s.resources,r.resources,({uri:o})=>o),resource_templates:t(s.resource_templates,
r.resource_templates,({uriTemplate:o})=>o)}}})};
