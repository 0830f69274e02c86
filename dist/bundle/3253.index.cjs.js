"use strict";exports.id=3253,exports.ids=[3253],exports.modules={53253:((e,_,s)=>{s.r(_),s.d(_,{register:()=>r});var d=s(98032),o=s(44555);const n=3e4;function r({expect:E,beforeEach:O,afterEach:a,afterAll:l}){Object.
assign(E,{chat:(0,d.y)(E)}),(0,o.bv)({aroundEach(t,M){O(t),a(M,n)},afterAll:t=>l(t,n)})}})};
