"use strict";exports.id=4939,exports.ids=[4939],exports.modules={4939:((j,E,i)=>{i.d(E,{withMadeUpSecrets:()=>m});var r=i(19403),_=i(65328),p=i(51917),M=i(40193),h=i(34731);const O=/^(?:true|false|yes|no|on|off|enabled|disabled|\d{1,5})$/i,
$=[[/webhook(?:_?ur[il])?$/i,(t,s)=>`https://${s}.example/${(0,r.FU)(t)}`],[/(?:ur[il]|endpoint|origin)$/i,(t,s)=>`https://${s}.example`],[/(?:host|hostname|domain)$/i,(t,s)=>`${s}.example`],[/e?mail$/i,
(t,s)=>`${s}@example.com`],[/(?:^|_)port$/i,()=>"443"]];function f(t){const s=t.toLowerCase().replace(/[^a-z\d]+/g,"-").replace(/^-|-$/g,""),[,d]=$.find(([c])=>c.test(t))??[];return d?.(t,s)??((0,_.n0)(
t)?(0,r.FU)(t):`made-up-${s}`)}function m(t,s){const d=(0,M.c3)(t),c=new Set(d.flatMap(e=>(0,p.i7)(e,{}).unset)),v=new Set(d.flatMap(e=>Object.keys((0,p.i7)(e,s.variables).passed))),[l,a]=[{...s.env},
{...s.variables}];function u(e,n){const o=(0,_.o0)({[e]:n}),U=o.length===0&&(0,_.wj)(n)!==n;if((0,_.n0)(e)?!O.test(n):U||v.has(e)&&(0,r.EZ)(n))return f(e);if(o.length!==0)return o.reduce((D,P)=>D.replaceAll(
P,(0,r.FU)(e)),n)}for(const[e,n=""]of Object.entries({...s.env,...s.variables})){const o=u(e,n);o!==void 0&&(h.y2.test(e)||(l[e]=o),a[e]=c.has(e)?o:void 0)}for(const e of c)a[e]||=f(e);return{env:l,variables:a,
standIn:u}}})};
